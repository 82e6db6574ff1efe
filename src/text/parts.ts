// Finds the players and cards in a sentence. Messages make strings, so a sentence is made twice:
// once plain, and once with a mark after each mention. The start of a word is left alone, for the
// grammar that looks at it.
import type { Card } from '../cards/cards';

type Mention<C = Card> =
  | { readonly type: 'player'; readonly player: number; readonly text: string }
  | { readonly type: 'card'; readonly card: C | null; readonly text: string };

/** A piece of a sentence: a player, a card (`null` if hidden), or the words between them. */
export type Part<C = Card> = { readonly type: 'text'; readonly text: string } | Mention<C>;

export interface Marker {
  /** The mention's text, which is marked while `split` is at work. */
  mention(mention: Mention): string;
  split(write: () => string[]): Part[][];
}

export function createMarker(): Marker {
  let marking: { readonly fence: string; readonly mentions: Mention[] } | undefined;
  return {
    mention(mention) {
      if (!marking) return mention.text;
      const { fence, mentions } = marking;
      return `${mention.text}${fence}${mentions.push(mention) - 1}${fence}`;
    },
    split(write) {
      const plain = write();
      const fence = absentFrom(plain.join());
      const mentions: Mention[] = [];
      marking = { fence, mentions };
      try {
        return write().map((line, index) => {
          const parts = cut(line.split(fence), mentions);
          // A message that slices a name may break its mark.
          const intact = parts.map(({ text }) => text).join('') === plain[index];
          return intact ? parts : [{ type: 'text', text: plain[index] }];
        });
      } finally {
        marking = undefined;
      }
    },
  };
}

/** A string that is not in the text, so that no name can pass for a mark. */
function absentFrom(text: string): string {
  let count = 0;
  while (text.includes(`\uE000${count}\uE001`)) count++;
  return `\uE000${count}\uE001`;
}

/** `pieces` are, in turn, words that end in a mention and that mention's index. */
function cut(pieces: readonly string[], mentions: readonly Mention[]): Part[] {
  const parts: Part[] = [];
  for (let index = 0; index < pieces.length; index += 2) {
    const words = pieces[index];
    const mention: Mention | undefined = mentions[Number(pieces[index + 1])];
    const start = words.length - (mention?.text.length ?? 0);
    if (start > 0) parts.push({ type: 'text', text: words.slice(0, start) });
    if (mention) parts.push({ ...mention, text: words.slice(start) });
  }
  return parts;
}

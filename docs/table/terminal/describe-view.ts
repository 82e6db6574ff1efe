// Any game's view, as lines of text.
import {
  type BaseView,
  type Card,
  couldBe,
  type Place,
  type Remembered,
  type Schema,
} from 'tapete';
import type { PileDescription, Text } from 'tapete/text';
import type { Fields, WordedGame } from './worded-game';

const HIDDEN = '##';

interface Pile {
  readonly place: Place;
  readonly kind: PileDescription;
  readonly cards: readonly (Card | null)[];
}

/** The table's piles, and then the hands, which are nearest to the prompt. */
function pilesIn({ description }: WordedGame, view: BaseView): Pile[] {
  const [hands, ...others] = description.piles;
  return [...others, hands].flatMap((kind) => {
    const { name, zone, perPlayer, isRow } = kind;
    const value = view[name as keyof BaseView];
    return ((perPlayer ? value : [value]) as unknown[]).flatMap((owned, seat) =>
      ((isRow ? owned : [owned]) as Pile['cards'][]).map((cards, at) => {
        const place = { zone, player: perPlayer ? seat : undefined, index: isRow ? at : undefined };
        return { place, kind, cards };
      }),
    );
  });
}

/** A long run of hidden cards is counted. */
function inRow(faces: readonly string[]): string {
  const row = faces.join(faces.some((face) => face.includes(' ')) ? ' | ' : ' ');
  return row.replace(/##( (\| )?##){7,}/g, (run) => `${HIDDEN}×${run.split(HIDDEN).length - 1}`);
}

/** The view puts a remembered card in its pile only when it knows where in it. */
function isPlaced({ places: [only, other], position }: Remembered, { place, kind }: Pile): boolean {
  const isHere =
    only.zone === place.zone && only.player === place.player && only.index === place.index;
  return !other && isHere && (position !== undefined || kind.sorted);
}

/** What `cardData` says of a card, where that is keyed by card, or what a Trumps deck says. */
function factsOf({ game, description, text }: WordedGame, card: Card): string[] {
  const { cardData } = (game as { definition?: { schema: Schema } }).definition?.schema ?? {};
  const { cards } = (description.data.deck ?? {}) as { cards?: readonly Fields[] };
  const facts = Array.isArray(cardData)
    ? cards?.find?.(({ number }) => number === card)?.values
    : (cardData as Fields | null | undefined)?.[card];
  if (facts === undefined || facts === null) return [];
  if (typeof facts !== 'object') return [String(facts)];
  return Object.entries(facts)
    .filter(([name]) => name !== 'name')
    .map(
      ([name, value]) => `${text.label(name)} ${JSON.stringify(value ?? '-').replaceAll('"', '')}`,
    );
}

function describePile(worded: WordedGame, view: BaseView, pile: Pile): string[] {
  const { text } = worded;
  const { place, kind, cards } = pile;
  // A gap in the table's row is worth seeing, as cards may go there.
  if (cards.length === 0 && (!kind.isRow || kind.perPlayer)) return [];
  const records = view.remembered.filter((record) => isPlaced(record, pile));
  const faces = cards.map((card, at) => {
    if (card === null) return HIDDEN;
    const isRemembered = records.some((one) => one.card === card && (one.position ?? at) === at);
    return isRemembered ? `(${text.card(card).face})` : text.card(card).face;
  });
  const isPrivate = place.player === view.viewer && kind.seenBy !== 'all';
  const details = [...new Set(isPrivate ? cards : [])].flatMap((card) => {
    const facts = card === null ? [] : factsOf(worded, card);
    return facts.length > 0 ? `  ${text.card(card).face}: ${facts.join(', ')}` : [];
  });
  // What players have been told of their own cards, where they cannot see them.
  const told = (isPrivate ? couldBe(view, cards, place) : []).flatMap((among, at) =>
    among ? `  ${at + 1}: one of ${inRow(among.map((card) => text.card(card).face))}` : [],
  );
  return [`${text.pile(place)}: ${inRow(faces) || '-'}`, ...details, ...told];
}

function describeMemory(text: Text, view: BaseView, piles: readonly Pile[]): string[] {
  const byPlaces = new Map<string, string[]>();
  for (const record of view.remembered) {
    if (piles.some((pile) => isPlaced(record, pile))) continue;
    const places = record.places.map(text.pile).join(' or ');
    byPlaces.set(places, [...(byPlaces.get(places) ?? []), text.card(record.card).face]);
  }
  return [...byPlaces].map(([places, faces]) => `Somewhere in ${places}: (${inRow(faces)})`);
}

function describeSecrets({ description, text }: WordedGame, view: Fields): string[] {
  return Object.keys(description.secrets).flatMap((name) =>
    (view[name] as unknown[]).flatMap((value, seat) => {
      const isSet = (view.shownTo as Record<string, number[][]>)[name][seat].length > 0;
      if (!isSet) return [];
      const shown = value === null ? HIDDEN : text.field(name, value);
      return `${text.label(name)} (${text.player(seat)}): ${shown}`;
    }),
  );
}

export function describeView(worded: WordedGame, view: BaseView): string[] {
  const { description, text } = worded;
  const all: Fields = { ...view };
  const piles = pilesIn(worded, view);
  return [
    ...Object.keys(description.fields).map(
      (name) => `${text.label(name)}: ${text.field(name, all[name], view.options.players)}`,
    ),
    ...describeMemory(text, view, piles),
    ...piles.flatMap((pile) => describePile(worded, view, pile)),
    ...describeSecrets(worded, all),
    ...(view.remembered.length > 0
      ? ['Cards in brackets are out of sight, but you remember them.']
      : []),
    text.status(view),
  ];
}

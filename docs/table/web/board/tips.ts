import type { Text } from 'tapete/text';
import type { Draft } from './draft';
import type { BoardWords } from './words';

/** What there is to touch: "Pick a card." or, among other moves, "Play, Discard: pick a card." */
export function tipsOf(
  { steps, touches, ways }: Draft,
  text: Text,
  words: BoardWords,
  brief = false,
): string {
  const typesByTip = new Map<string, Set<string>>();
  const fields = new Map<string, string>();
  for (const { action, field, kind } of touches) {
    if (field === undefined) continue;
    // Of two fields that could come next, it is enough to name one.
    if (!fields.has(action.type)) fields.set(action.type, field);
    if (fields.get(action.type) !== field) continue;
    const tip = words.pick[kind === 'card' && Array.isArray(action[field]) ? 'cards' : kind];
    typesByTip.set(tip, (typesByTip.get(tip) ?? new Set()).add(text.actionType(action.type)));
  }
  const sentences = [...typesByTip].map(([tip, types]) =>
    brief || (ways.length === 1 && steps.length === 0)
      ? `${tip.charAt(0).toUpperCase()}${tip.slice(1)}.`
      : `${[...types].join(', ')}: ${tip}.`,
  );
  return sentences.join(' ');
}

// Why a card is grey. The rules judge only whole actions, so they are asked about likely ones.
import type { Card, PlainError } from 'tapete';
import type { Text, ValueDescription } from 'tapete/text';
import { itemOf } from './description';
import type { Draft } from './draft';
import { type PartialAction, rankIfAny, type Table } from './targets';
import { boardWords } from './words';

/** These say that the action was a poor guess, and nothing about the card. */
const BESIDE_THE_POINT = ['invalid-action', 'wrong-phase', 'illegal-action', 'card-not-in-hand'];

function exampleOf(value: ValueDescription, card: Card): unknown {
  if (value.kind === 'list') return [];
  if (value.kind === 'card') return card;
  return value.values?.[0] ?? (value.kind === 'boolean' ? false : (value.min ?? 0));
}

/** The action with the card in it, and anything well-formed in its other fields. */
function guessWith({ kit, view }: Table, action: PartialAction, card: Card): object | undefined {
  const fields = Object.entries(kit.description.actions[action.type].fields);
  const isOpen = ([name, value]: (typeof fields)[number]) =>
    value.kind === 'list' || !(name in action);
  const ofKind = (kind: string) =>
    fields.filter(isOpen).find(([, value]) => itemOf(value).kind === kind);
  const [field, value] = ofKind('card') ?? ofKind('rank') ?? [];
  if (field === undefined || value === undefined) return undefined;
  const item = itemOf(value).kind === 'card' ? card : rankIfAny(card);
  const others =
    view.legalActions.find(({ type }) => type === action.type) ??
    Object.fromEntries(fields.map(([name, other]) => [name, exampleOf(other, card)]));
  const given = value.kind === 'list' ? [...((action[field] as unknown[]) ?? []), item] : item;
  return { ...others, ...action, [field]: given, player: view.viewer };
}

export function whyNot(table: Table, draft: Draft, card: Card | null): (text: Text) => string {
  const { kit, view } = table;
  const begun = draft.steps.length > 0;
  const actions = begun
    ? draft.ways.map(({ action }) => action)
    : Object.keys(kit.description.actions).map((type) => ({ type }));
  const errors = actions.flatMap((action): PlainError | [] => {
    const guess = card === null ? undefined : guessWith(table, action, card);
    const check = guess && kit.game.checkAction(view, guess);
    return check && !check.ok && !BESIDE_THE_POINT.includes(check.error.code) ? check.error : [];
  });
  const isFull = draft.ways.every(({ complete, next }) => complete && next.length === 0);

  return (text) => {
    if (begun && isFull) return boardWords().enough;
    if (errors.length > 0) return [...new Set(errors.map((error) => text.error(error)))].join(' ');
    if (!view.activePlayers.some((player) => player === view.viewer)) return text.status(view);
    return begun ? boardWords().notWithThese : boardWords().notNow;
  };
}

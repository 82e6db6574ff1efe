// Why a card is grey. The rules judge only whole actions, so they are asked about likely ones.
import type { Card, PlainError } from 'tapete';
import type { Text, ValueDescription } from 'tapete/text';
import { itemOf } from './description';
import type { Draft } from './draft';
import { valueIn } from './piles';
import { isSpoken, type PartialAction, rankIfAny, type Table } from './targets';
import { boardWords } from './words';

/** These say that the action was a poor guess, and nothing about the card. */
const BESIDE_THE_POINT = ['invalid-action', 'wrong-phase', 'illegal-action', 'card-not-in-hand'];
const MOST_GUESSES = 30;

function exampleOf(value: ValueDescription, card: Card): unknown {
  if (value.kind === 'list') return [];
  if (value.kind === 'card') return card;
  return value.values?.[0] ?? (value.kind === 'boolean' ? false : (value.min ?? 0));
}

/** Why the rules refuse the action with the card in it, whatever its other fields hold. */
function refusalOf(
  { kit, view }: Table,
  action: PartialAction,
  card: Card,
): PlainError | undefined {
  const open = Object.entries(kit.description.actions[action.type].fields).filter(
    ([name, value]) => value.kind === 'list' || !(name in action),
  );
  const ofKind = (kind: string) =>
    open.find(([name, value]) => itemOf(value).kind === kind && !isSpoken(name));
  const [field, value] = ofKind('card') ?? ofKind('rank') ?? [];
  if (field === undefined || value === undefined) return undefined;
  const item = itemOf(value).kind === 'card' ? card : rankIfAny(card);
  const given = value.kind === 'list' ? [...((action[field] as unknown[]) ?? []), item] : item;

  const legal = view.legalActions.find(({ type }) => type === action.type) ?? {};
  const others = open.filter(([name]) => name !== field && !(name in action));
  let guesses: object[] = [{ ...action, [field]: given, player: view.viewer }];
  for (const [name, other] of others) {
    const likely = valueIn(legal, name) ?? exampleOf(other, card);
    guesses = guesses
      .flatMap((guess) => [{ ...guess, [name]: likely }, { ...guess, [name]: null }, guess])
      .slice(0, MOST_GUESSES);
  }
  const errors = guesses.flatMap((guess) => {
    const check = kit.game.checkAction(view, guess);
    return check.ok || BESIDE_THE_POINT.includes(check.error.code) ? [] : check.error;
  });
  const blamesGuess = ({ details }: PlainError) => others.some(([name]) => name in Object(details));
  return errors.find((error) => !blamesGuess(error)) ?? errors.at(0);
}

export function whyNot(table: Table, draft: Draft, card: Card | null): (text: Text) => string {
  const { kit, view } = table;
  const begun = draft.steps.length > 0;
  const actions = begun
    ? draft.ways.map(({ action }) => action)
    : Object.keys(kit.description.actions).map((type) => ({ type }));
  const errors =
    card === null ? [] : actions.flatMap((action) => refusalOf(table, action, card) ?? []);
  const isFull = draft.ways.every(({ complete, next }) => complete && next.length === 0);

  return (text) => {
    if (begun && isFull) return boardWords().enough;
    if (errors.length > 0) return [...new Set(errors.map((error) => text.error(error)))].join(' ');
    if (!view.activePlayers.some((player) => player === view.viewer)) return text.status(view);
    return begun ? boardWords().notWithThese : boardWords().notNow;
  };
}

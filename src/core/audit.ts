import type { Card } from './cards';
import type { AnyPosition, Engine } from './engine';
import { inconsistent, type WordedFault } from './faults';
import { isEqual } from './json';
import { holdings } from './visibility';

/** The first fact that fails. On a tampered state a check may throw, which is a failure too. */
function firstBroken(
  facts: Readonly<Record<string, (state: AnyPosition) => boolean>>,
  state: AnyPosition,
): WordedFault | undefined {
  const broken = Object.keys(facts).find((name) => {
    try {
      return !facts[name](state);
    } catch {
      return true;
    }
  });
  return broken === undefined ? undefined : inconsistent('', `breaks the rule that ${broken}`);
}

export function allCards(engine: Engine, state: AnyPosition): Card[] {
  const cards = [...state.stock, ...engine.rules.faceUp(state)];
  for (const holding of holdings(engine, state)) cards.push(...holding.cards);
  return cards;
}

function coreFacts(engine: Engine): Record<string, (state: AnyPosition) => boolean> {
  const { deck, layout, rules } = engine;
  return {
    'the options go together': ({ options }) => {
      const settled = { ...options };
      return !rules.settleOptions?.(settled) && isEqual(settled, options);
    },
    'each player has one hand and one of each pile': (state) => {
      const piles = layout.piles.filter(({ shared }) => !shared).map(({ name }) => name);
      return ['hands', 'known', ...piles].every(
        (name) => (state[name] as unknown[]).length === state.options.players,
      );
    },
    'the turn is at the table': ({ turn, options }) => turn < options.players,
    'each card is in exactly one place': (state) => {
      const cards = allCards(engine, state);
      return cards.length === deck.cards.length && new Set(cards).size === cards.length;
    },
    'hands are sorted': ({ hands }) => hands.every((hand) => deck.isSorted(hand)),
    'the game is over just when it has a result': ({ phase, result }) =>
      (phase === 'over') === (result !== null),
    'the result fits the table': ({ result, options: { players } }) =>
      !result ||
      (result.scores.length === players &&
        result.winners.every((seat, index, all) => seat < (all[index + 1] ?? players))),
  };
}

export function auditCore(engine: Engine, state: AnyPosition): WordedFault | undefined {
  return firstBroken(coreFacts(engine), state);
}

export function auditInvariants(engine: Engine, state: AnyPosition): WordedFault | undefined {
  return firstBroken(engine.invariants ?? {}, state);
}

/** Why a position of the right shape makes no sense, if it does not. */
export function audit(engine: Engine, state: AnyPosition): WordedFault | undefined {
  return auditCore(engine, state) ?? auditInvariants(engine, state);
}

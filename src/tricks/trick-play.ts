import type { Card } from '../cards/cards';
import type { StandardCard, Suit } from '../cards/standard-deck';
import type { AnyActionRule } from '../definition/erased';
import type { CardIn, PhaseIn, Position } from '../definition/infer';
import type { Refusal } from '../definition/rules';
import type { Table } from '../definition/table';
import type { Play, TrickRules, TrickSchema, Trump } from '../definition/tricks';
import { PREPARE_TRICKS, type PrepareTricks } from '../engine/trick-kit';
import { checkTrickRules, checkTrickSchema } from './check-tricks';
import { createKit, handOnTurn } from './kit';
import { OpenTrick } from './open-trick';
import { type AnyTrickRules, PreparedRules } from './prepared-rules';

/** The rule for an action whose one field is a `card`. A house rule may spread it like any other. */
interface TrickAction<S extends TrickSchema> {
  readonly phase: PhaseIn<S>;
  readonly choices: { card(state: Position<S>): readonly CardIn<S>[] };
  refuse?(state: Position<S>, play: Play<CardIn<S>>): Refusal<S> | undefined;
  apply(state: Position<S>, play: Play<CardIn<S>>, table: Table<S>): void;
}

/** Only standard cards, with a suit for trumps, have an order by default. */
type OrderIfNeeded<S extends TrickSchema> = [CardIn<S>] extends [StandardCard]
  ? unknown
  : { order: unknown };

/**
 * The rule for the action that plays a card to a trick. It holds the player to their duties, tells
 * everyone the voids that a card shows, passes the turn, and gives a full trick to its winner.
 * Throws `invalid-definition` if the rules do not fit the schema.
 */
export function trickPlay<const S extends TrickSchema, T extends Trump = Suit | null>(
  schema: S,
  rules: TrickRules<NoInfer<S>, T> & OrderIfNeeded<NoInfer<S>>,
): TrickAction<S> {
  const given = rules as unknown as AnyTrickRules;
  checkTrickRules(schema, given);
  const prepared = new PreparedRules(schema.cards, given);
  // With no trump to wait for, a faulty order can be refused at once.
  if (!given.trump) prepared.orderFor(null);

  const prepare: PrepareTricks = (definition, type) => {
    checkTrickSchema(definition.schema, type, schema.cards);
    return createKit(prepared, rule, definition, type);
  };
  const rule: AnyActionRule = {
    phase: given.phase,
    choices: { card: handOnTurn },
    ...(given.refuse && { refuse: given.refuse as never }),
    apply(state, action, table) {
      const card = action.card as Card;
      const trick = new OpenTrick(prepared, state);
      const player = state.turn;
      if (!trick.beforeMove(card, table)) return;
      table.move(
        card,
        state.hands[player],
        state.trick as Card[],
        { type: 'played', player } as never,
      );
      trick.afterMove(prepared.deck.placeOf(card), table);
    },
  };
  return { ...rule, [PREPARE_TRICKS]: prepare } as unknown as TrickAction<S>;
}

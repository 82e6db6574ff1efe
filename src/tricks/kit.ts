// Fits a `trickPlay` to the definition that it ends up in, which a house rule may have changed.
import type { Card } from '../cards/cards';
import type { AnyAction, AnyActionRule, AnyDefinition, AnyPosition } from '../definition/erased';
import type { TrickKit } from '../engine/trick-kit';
import { Duties } from './duties';
import { OpenTrick } from './open-trick';
import type { AnyRefusal, PreparedRules } from './prepared-rules';
import { hiddenParts, ifPublic, publicPosition } from './public-position';
import { RandomTricks } from './random-tricks';
import { lastingTeams } from './teams';

export function handOnTurn(state: AnyPosition): readonly Card[] {
  return state.hands[state.turn];
}

/**
 * Playouts may leave whole tricks to the kit if the duties alone decide what is played, and if it
 * can tell when another action is on offer. `made` is the rule as `trickPlay` made it.
 */
function randomTricks(
  rules: PreparedRules,
  made: AnyActionRule,
  rule: AnyActionRule,
  { schema, rules: { actions, activePlayers } }: AnyDefinition,
): RandomTricks | undefined {
  if (schema.piles?.hands?.turnable || schema.piles?.trick.turnable) return undefined;
  const isUnchanged = rule.apply === made.apply && rule.choices?.card === handOnTurn;
  if (!isUnchanged || rule.refuse || rule.when || rule.optional) return undefined;
  const rivals = Object.values(actions).filter(
    (other) => other !== rule && (other.phase ?? rule.phase) === rule.phase,
  );
  const conditions = rivals.flatMap(({ when, optional }) => (when && !optional ? [when] : []));
  if (conditions.length < rivals.length || (activePlayers && rivals.length > 0)) return undefined;
  return new RandomTricks(rules, conditions);
}

export function createKit(
  rules: PreparedRules,
  made: AnyActionRule,
  definition: AnyDefinition,
  type: string,
): TrickKit {
  const rule = definition.rules.actions[type];
  const duties = new Duties(rules);
  const inDeck = new Set(definition.schema.cards);
  const hidden = hiddenParts(definition);
  const choices = rule.choices?.card ?? handOnTurn;
  const allows = (state: AnyPosition, action: AnyAction, card: Card): boolean =>
    !rule.refuse?.(state, { ...action, card });

  /** The cards that the duties choose among. */
  function allowedCards(state: AnyPosition, action: AnyAction): readonly Card[] {
    const offered = choices(state, action.player, action) as readonly Card[];
    return rule.refuse ? offered.filter((card) => allows(state, action, card)) : offered;
  }

  function refuse(state: AnyPosition, action: AnyAction): AnyRefusal | undefined {
    const refusal = rule.refuse?.(state, action);
    if (refusal) return refusal;
    const trick = new OpenTrick(rules, state);
    const duty = duties.shirked(trick, action.card as Card, allowedCards(state, action));
    const otherwise = duty?.otherwise;
    return typeof otherwise === 'string' ? { code: otherwise } : otherwise?.(state, trick);
  }

  /** A card that was not on offer, or that might have been refused, may be in the hand after all. */
  function voidsShown(state: AnyPosition, action: AnyAction): Card[] {
    if (choices !== handOnTurn) return [];
    const known = publicPosition(state, hidden);
    const lacking = duties.shownLacking(new OpenTrick(rules, state), action.card as Card, known);
    // A house rule may have taken cards out of the deck.
    const cards = lacking.filter((card) => inDeck.has(card));
    if (!rule.refuse || cards.length === 0) return cards;
    return cards.filter((card) => ifPublic(() => allows(known, action, card)));
  }

  return {
    refuse,
    legalCards: (state, _, action) =>
      duties.playable(new OpenTrick(rules, state), allowedCards(state, action)),
    randomPlayer: () => randomTricks(rules, made, rule, definition),
    tellVoids(state, action, table) {
      const none = voidsShown(state, action);
      if (none.length > 0) table.tell(handOnTurn(state), { none });
    },
    lastingTeams: (options) => lastingTeams(rules, options),
    trickIn: (state) => new OpenTrick(rules, state),
  };
}

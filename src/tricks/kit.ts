// Fits a `trickPlay` to the definition that it ends up in, which a house rule may have changed.
import { refuseRules } from '../base/fail';
import type { Random } from '../base/random';
import type { Card } from '../cards/cards';
import type { AnyAction, AnyActionRule, AnyDefinition, AnyPosition } from '../definition/erased';
import type { TrickKit, TrickRunner } from '../engine/trick-kit';
import { Candidates, cardsShownLacking, dutyShirked } from './duties';
import { OpenTrick } from './open-trick';
import type { AnyRefusal, PreparedRules } from './prepared-rules';
import { hiddenParts, isPubliclyTrue, publicPosition } from './public-position';

export function handOnTurn(state: AnyPosition): readonly Card[] {
  return state.hands[state.turn];
}

/** One of the cards that the duties leave, or an exempt one. Each is as likely as any other. */
function randomCard(trick: OpenTrick, candidates: Candidates, random: Random): Card {
  const { deck, duties, exempt } = trick.rules;
  const { state } = trick;
  const hand = handOnTurn(state);
  if (hand.length === 0) {
    refuseRules(
      'rules',
      `leave player ${state.turn} without a legal action in phase '${state.phase}'`,
    );
  }
  if (hand.length === 1) return hand[0];
  const exempted = hand.length - candidates.reset(trick, hand).count;
  for (let index = 0; index < duties.length; index++) candidates.narrow(duties[index], trick);
  const drawn = random.below(candidates.count + exempted);
  if (drawn < candidates.count) return deck.kinds[candidates.places[drawn]];
  return hand.filter((card) => exempt?.[deck.placeOf(card)])[drawn - candidates.count];
}

function trickPlayer(rules: PreparedRules, cardCount: number): TrickKit['playTrick'] {
  const candidates = new Candidates(cardCount);
  return (runner: TrickRunner, random: Random): number => {
    const { state, table } = runner;
    const { phase, moves: before } = state;
    const trick = new OpenTrick(rules, state);
    for (let moves = before; ; moves++) {
      const open = trick.play(randomCard(trick, candidates, random), table);
      const interrupted = runner.roundEnded || state.phase !== phase;
      runner.endAction(moves);
      if (!open || interrupted) return state.moves - before;
    }
  };
}

/** Whether the duties alone decide what may be played, and the kit alone plays it. */
function runsAlone(rule: AnyActionRule, made: AnyActionRule): boolean {
  const isUnchanged = rule.apply === made.apply && rule.choices?.card === handOnTurn;
  return isUnchanged && !rule.refuse && !rule.when && !rule.optional;
}

/** `made` is the action's rule as `trickPlay` made it. */
export function createKit(
  rules: PreparedRules,
  made: AnyActionRule,
  definition: AnyDefinition,
  type: string,
): TrickKit {
  const rule = definition.rules.actions[type];
  const hidden = hiddenParts(definition);
  const choices = rule.choices?.card ?? handOnTurn;
  const allows = (state: AnyPosition, action: AnyAction, card: Card): boolean =>
    !rule.refuse?.(state, { ...action, card });

  function refuse(state: AnyPosition, action: AnyAction): AnyRefusal | undefined {
    const refusal = rule.refuse?.(state, action);
    if (refusal) return refusal;
    const offered = choices(state, action.player, action) as readonly Card[];
    const held = rule.refuse ? offered.filter((card) => allows(state, action, card)) : offered;
    const trick = new OpenTrick(rules, state);
    const otherwise = dutyShirked(trick, action.card as Card, held)?.otherwise;
    return typeof otherwise === 'string' ? { code: otherwise } : otherwise?.(state, trick);
  }

  /** A card that was not on offer, or that might have been refused, may be in the hand after all. */
  function voidsShown(state: AnyPosition, action: AnyAction): Card[] {
    if (choices !== handOnTurn) return [];
    const cards = cardsShownLacking(new OpenTrick(rules, state), action.card as Card);
    if (!rule.refuse || cards.length === 0) return cards;
    const known = publicPosition(state, hidden);
    const inPlay = cards.filter((card) => definition.schema.cards.includes(card));
    return inPlay.filter((card) => isPubliclyTrue(() => allows(known, action, card)));
  }

  const cardCount = definition.schema.cards.length;
  return {
    refuse,
    playTrick: runsAlone(rule, made) ? trickPlayer(rules, cardCount) : undefined,
    tellVoids(state, action, table) {
      const none = voidsShown(state, action);
      const { tell } = table as { tell?(pile: readonly Card[], fact: object): void };
      if (none.length > 0) tell?.(handOnTurn(state), { none });
    },
    trickIn: (state) => new OpenTrick(rules, state),
  };
}

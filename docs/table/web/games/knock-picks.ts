// Building a play in Knock card by card, and saying why a card cannot join it.
import { rankOf } from 'tapete';
import { type KnockCard, type KnockView, knock } from 'tapete/knock';
import type { Text } from 'tapete/text';
import { currentWords } from '../preferences';

type Objection = (text: Text) => string;
type Cards = readonly KnockCard[];

export function playsOf(view: KnockView): Cards[] {
  return view.legalActions.flatMap((action) => (action.type === 'play' ? [action.cards] : []));
}

function beginsPlay(view: KnockView, cards: Cards): boolean {
  return playsOf(view).some((play) => cards.every((card, index) => play[index] === card));
}

/** Nothing, if the cards can be laid as they are. */
export function whyNot(view: KnockView, cards: Cards): Objection | undefined {
  const check = knock.checkAction(view, { type: 'play', player: view.viewer, cards });
  if (check.ok) return undefined;
  // The rules judge the cards as a whole play, which would mislead about a part of one.
  if (beginsPlay(view, cards)) return () => currentWords().needsSet;
  if (playsOf(view).some((play) => cards.every((card) => play.includes(card)))) {
    return () => currentWords().notFirst;
  }
  const openSet = cards.length > 1 && view.options.sets === 'open';
  return (text) => text.error(check.error) + (openSet ? ` ${currentWords().orMatchFirst}` : '');
}

/** A card of the picked rank is meant for the set, and any other is meant instead of it. */
export function pick(
  view: KnockView,
  picked: Cards,
  card: KnockCard,
): { picked: Cards; objection?: Objection } {
  if (picked.includes(card)) return { picked: picked.slice(0, picked.indexOf(card)) };
  const wanted = [...picked.filter((other) => rankOf(other) === rankOf(card)), card];
  if (beginsPlay(view, wanted)) return { picked: wanted };
  return { picked: beginsPlay(view, [card]) ? [card] : picked, objection: whyNot(view, wanted) };
}

// The built-in games in their own words, with options that keep them short.
import type { Game, GameTypes } from 'tapete';
import { knock } from 'tapete/knock';
import { createText, knockEn, type Text, trumpsEn, whist22En } from 'tapete/text';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { NAMES as names, type Presentation } from './play';
import { pickInSteps } from './prompt';

const players = 4;

interface Wording<T extends GameTypes> {
  readonly options: T['options'];
  readonly text: Text<T>;
  /** What the user needs to see, besides the hands, to choose a move. */
  table(view: T['view']): string[];
  /** An action as one label, or as several to choose one after another. */
  steps(action: T['action'], view: T['view']): string[];
}

function faces<T extends GameTypes>(text: Text<T>, cards: readonly (T['card'] | null)[]): string {
  return cards.map((card) => text.card(card).face).join(', ');
}

function worded<T extends GameTypes>(
  game: Game<T>,
  { options, text, table, steps }: Wording<T>,
): Presentation<T> {
  const hands = (view: T['view']) =>
    view.hands.flatMap((hand, seat) =>
      hand.some((card) => card !== null) ? `${text.player(seat)} holds: ${faces(text, hand)}` : [],
    );
  return {
    game,
    options,
    title: text.title,
    log: text.log,
    table: (view) => [...table(view), ...hands(view), text.status(view)],
    choose: (view, terminal) =>
      pickInSteps(terminal, view.legalActions, (action) => steps(action, view)),
  };
}

function byPlayer(
  { player }: Pick<Text, 'player'>,
  label: string,
  values: readonly (number | null)[],
): string {
  return `${label}: ${values.map((value, seat) => `${player(seat)} ${value ?? '-'}`).join(', ')}`;
}

function presentWhist22(): Presentation {
  const text = createText(whist22, whist22En, { names });
  return worded(whist22, {
    options: { players, startingPoints: 4 },
    text,
    table: ({ points, bids, tricksWon }) => [
      byPlayer(text, text.labels.points, points),
      byPlayer(text, text.labels.bid, bids),
      byPlayer(text, text.labels.tricksWon, tricksWon),
    ],
    steps: (action) => [text.action(action)],
  });
}

function presentKnock(): Presentation {
  const text = createText(knock, knockEn, { names });
  return worded(knock, {
    options: { players, knockLimit: 2, lastTurns: true },
    text,
    table: ({ hands, discards, stockCount }) => [
      byPlayer(
        text,
        text.labels.cardsLeft,
        hands.map((hand) => hand.length),
      ),
      `${text.labels.stock}: ${stockCount}`,
      `${text.labels.discards}, top last: ${faces(text, discards.slice(-4))}`,
    ],
    // A set is listed in each of its orders, so ask for its cards first and their order after.
    steps: (action) =>
      action.type === 'play'
        ? [text.action({ ...action, cards: action.cards.toSorted() }), text.action(action)]
        : [text.action(action)],
  });
}

function presentTrumps(): Presentation {
  const text = createText(trumps, trumpsEn, { names });
  const withFigure = (card: number, category?: string) =>
    text.cardName(card) + (category ? `: ${text.value(card, category)}` : '');
  return worded(trumps, {
    options: { players, variant: 3, rounds: 1 },
    text,
    table: ({ tricksWon, call }) => [
      byPlayer(text, text.labels.tricksWon, tricksWon),
      ...(call ? [`${text.labels.call}: ${text.call(call)}`] : []),
    ],
    steps(action, { call, hands }) {
      if (action.type === 'play') return [withFigure(action.card, call?.category)];
      // A lead is a category, a direction and a card: three short menus, not one of 48.
      const { player, card, category } = action;
      const figures = hands[player].map((held) => held && text.value(held, category));
      return [
        `${text.category(category).label}: ${figures.join(' | ')}`,
        text.call(action),
        withFigure(card, category),
      ];
    },
  });
}

export const BUILT_IN = [presentWhist22(), presentKnock(), presentTrumps()];

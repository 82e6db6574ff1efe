// How each game looks in a terminal, with options that keep it short.
import { knock } from 'tapete/knock';
import { createText, knockEn, trumpsEn, whist22En } from 'tapete/text';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { faces, NAMES as names, play } from './play';

const players = names.length;

function byPlayer(label: string, values: readonly (string | number | null)[]): string {
  return `${label}: ${values.map((value, seat) => `${names[seat]} ${value ?? '-'}`).join(', ')}`;
}

function playWhist22(): Promise<void> {
  const text = createText(whist22, whist22En, { names });
  return play(whist22, {
    options: { players, startingPoints: 4 },
    text,
    table: ({ points, bids, tricksWon }) => [
      byPlayer(text.labels.points, points),
      byPlayer(text.labels.bid, bids),
      byPlayer(text.labels.tricksWon, tricksWon),
    ],
    steps: (action) => [text.action(action)],
  });
}

function playKnock(): Promise<void> {
  const text = createText(knock, knockEn, { names });
  return play(knock, {
    options: { players, knockLimit: 2, lastTurns: true },
    text,
    table: ({ hands, discards, stockCount }) => [
      byPlayer(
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

function playTrumps(): Promise<void> {
  const text = createText(trumps, trumpsEn, { names });
  const withFigure = (card: number, category?: string) =>
    text.cardName(card) + (category ? `: ${text.value(card, category)}` : '');
  return play(trumps, {
    options: { players, variant: 3, rounds: 1 },
    text,
    table: ({ tricksWon, call }) => [
      byPlayer(text.labels.tricksWon, tricksWon),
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

export const games = [
  { id: whist22.id, title: whist22En.title, play: playWhist22 },
  { id: knock.id, title: knockEn.title, play: playKnock },
  { id: trumps.id, title: trumpsEn.title, play: playTrumps },
];

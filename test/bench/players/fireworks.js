// Plays what it knows to be playable, counting the cards that it sees, and gambles on good odds
// while there are fuses to spare. It clues playable cards, and discards what is least likely needed.
// It has no conventions, so it can play with anyone.
import { highest, lowest, ofType, sum } from './cards.js';

const COLOURS = ['R', 'Y', 'G', 'B', 'W'];
const DECK = COLOURS.flatMap((colour) => [...'1112233445'].map((number) => colour + number));

const built = (view, card) => view.fireworks[COLOURS.indexOf(card[0])].length;
const isPlayable = (view, card) => Number(card[1]) === built(view, card) + 1;
const isSpent = (view, card) => Number(card[1]) <= built(view, card);
const part = (cards, test) => cards.filter(test).length / cards.length;

function without(cards, taken) {
  const left = [...cards];
  for (const card of taken) if (card !== null) left.splice(left.indexOf(card), 1);
  return left;
}

/** By position: which of the `unseen` cards each of a player's can be. */
function optionsOf({ hands, toldFacts = [] }, player, unseen) {
  const facts = toldFacts.filter(({ place }) => place.player === player);
  return hands[player].map((_, at) => {
    const told = facts.filter(({ positions }) => positions?.includes(at));
    return unseen.filter((card) => told.every(({ among }) => among.includes(card)));
  });
}

/** How much surer a clue makes its target of their playable cards. */
function worthOfClue(view, { target, colour, number }, inPlay) {
  const fits = (card) => card[0] === colour || Number(card[1]) === number;
  const playable = (card) => isPlayable(view, card);
  return sum([...optionsOf(view, target, inPlay).entries()], ([at, before]) => {
    const card = view.hands[target][at];
    const after = before.filter((other) => fits(other) === fits(card));
    const [was, now] = [part(before, playable), part(after, playable)];
    const news = 0.02 * (1 - after.length / before.length);
    return news + (playable(card) && now > was ? now - was + Number(now === 1) : 0);
  });
}

export const fireworksPlayer = {
  choose(view) {
    const { viewer, hands, fireworks, discards, fuses, clues, stock, legalActions } = view;
    const inPlay = without(DECK, [...fireworks.flat(), ...discards]);
    const own = optionsOf(view, viewer, without(inPlay, hands.flat()));
    const odds = ({ position }) => part(own[position], (card) => isPlayable(view, card));
    const play = highest(ofType(view, 'play'), odds);
    const enough = fuses === 1 ? 1 : stock.length === 0 ? 0.01 : 0.7;
    if (odds(play) >= enough) return play;

    const given = legalActions.filter(({ target }) => target !== undefined);
    const worth = (clue) => worthOfClue(view, clue, inPlay);
    const clue = given.length > 0 ? highest(given, worth) : undefined;
    if (clue && (worth(clue) > 0.15 || clues >= 7)) return clue;

    const isLastCopy = (card) =>
      !isSpent(view, card) && inPlay.indexOf(card) === inPlay.lastIndexOf(card);
    const risk = ({ position }) =>
      2 * part(own[position], isLastCopy) - part(own[position], (card) => isSpent(view, card));
    return lowest(ofType(view, 'discard'), risk);
  },
};

// Rock, paper, scissors, where the hidden choice is the type of the action.
import * as t from 'tapete';
import * as z from 'zod/mini';

const SIGNS = ['rock', 'paper', 'scissors'];
const waiting = ({ shownTo }) => [0, 1].filter((seat) => shownTo.sign[seat].length === 0);

const choose = {
  simultaneous: true,
  apply(state, { type, player }, table) {
    table.setSecret('sign', player, type);
    if (waiting(state).length > 0) return;
    for (const seat of [0, 1]) table.revealSecret('sign', seat);
    const lead = (3 + SIGNS.indexOf(state.sign[0]) - SIGNS.indexOf(state.sign[1])) % 3;
    table.end({ winners: lead ? [lead - 1] : [], scores: [0, 0], reason: 'shown' });
  },
};

export const roshambo = t.defineGame({
  schema: {
    id: 'roshambo',
    version: 1,
    cards: [],
    players: { min: 2, max: 2 },
    phases: ['choosing'],
    endings: ['shown'],
    secrets: { sign: z.enum(SIGNS) },
    actions: { rock: {}, paper: {}, scissors: {} },
  },
  rules: {
    start() {},
    activePlayers: waiting,
    imagine: { sign: (_, __, random) => random.pick(SIGNS) },
    actions: { rock: choose, paper: choose, scissors: choose },
  },
});

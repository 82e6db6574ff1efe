import { expect, test } from 'vitest';
import { revealedInMove, type Step } from '../web/steps';

const step = (cards: string[], audience: number[], activePlayers: number[] = []) =>
  ({
    event: { type: 'revealed', cards, audience },
    view: { activePlayers, result: null, options: { players: 2 } },
  }) as unknown as Step;

test('only cards that this move revealed to everyone count as just shown', () => {
  const steps = [step(['2C'], [0, 1], [0]), step(['3C'], [0, 1]), step(['4C'], [0])];
  expect(revealedInMove(steps, 2)).toEqual(['3C']);
});

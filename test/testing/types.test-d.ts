import type { StandardCard } from 'tapete';
import { checkGame } from 'tapete/testing';
import { whist22 } from 'tapete/whist22';
import { expectTypeOf } from 'vitest';
import { golf } from '../../docs/examples/games/golf';

checkGame(
  { ...golf, view: golf.view },
  {
    invariants: {
      typed(position, { previous, action }) {
        expectTypeOf(position.grids[0][0]).toEqualTypeOf<StandardCard>();
        expectTypeOf(previous.points).toEqualTypeOf<number[]>();
        golf.reduce(previous, action);
      },
    },
    requireReached: { actions: ['peek'], events: ['peeked'], endings: ['holes'] },
  },
);

checkGame(whist22, { invariants: { typed: ({ points }) => points.every((left) => left < 99) } });

// @ts-expect-error: Golf has no such action
checkGame(golf, { requireReached: { actions: ['knock'] } });
// @ts-expect-error: there is no such law
checkGame(golf, { waive: ['gravity'] });

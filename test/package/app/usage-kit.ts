// Compiled, never run.
import { knock } from 'tapete/knock';
import { arbitraryState, checkGame } from 'tapete/testing';

export const report = checkGame(knock, { runs: 1 });
arbitraryState(knock).map((state) => knock.view(state, 0));

// @ts-expect-error: Knock has no bids
checkGame(knock, { invariants: { bids: (_state, { action }) => action.type === 'bid' } });

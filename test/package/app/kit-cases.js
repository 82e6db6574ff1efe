// The same tests for any runner.
import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { knock } from 'tapete/knock';
import { arbitraryState, checkGame, LawError } from 'tapete/testing';

export const cases = {
  'a sound game passes'() {
    const options = fc.record({ players: fc.integer({ min: 2, max: 4 }) });
    assert.equal(checkGame(knock, { options, runs: 3, seed: 1 }).runs, 3);
  },

  'a broken invariant is named and shrunk'() {
    const invariants = { 'nobody knocks': (_state, { action }) => action.type !== 'knock' };
    assert.throws(
      () => checkGame(knock, { invariants, seed: 1 }),
      (error) =>
        error instanceof LawError &&
        error.message.includes('nobody knocks') &&
        error.actions.length === 1,
    );
  },

  async 'the arbitraries fit a property of our own'() {
    const hasDiscards = (state) => knock.view(state, 'spectator').discards.length > 0;
    // From version 5, fast-check's runner returns a promise.
    await fc.assert(fc.property(arbitraryState(knock), hasDiscards), { numRuns: 10, seed: 1 });
  },
};

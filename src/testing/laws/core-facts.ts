// The library's own facts about a position, as two laws.
import type { Engine } from '../../engine/engine';
import { breaks, coreFacts } from '../../validation/audit';
import { breach, demandEqual, type Law, positionOf, show } from '../law';

function factsOf(engine: Engine, aboutResult: boolean): ReturnType<typeof coreFacts> {
  const facts = Object.entries(coreFacts(engine));
  return Object.fromEntries(facts.filter(([name]) => name.includes('result') === aboutResult));
}

export function conservation(engine: Engine): Law {
  const facts = factsOf(engine, false);
  return {
    name: 'conservation',
    claim: 'every card is in exactly one place, and the piles, secrets and turn are well formed',
    period: 1,
    check({ state }) {
      const fault = breaks(facts, positionOf(state));
      if (fault) breach(`the position ${fault.rule}`);
    },
  };
}

export function result(engine: Engine): Law {
  const facts = factsOf(engine, true);
  return {
    name: 'result',
    claim: 'a finished game has a well-formed result, and no other has one',
    period: 1,
    check({ game, state }) {
      const given = game.result(state);
      const position = positionOf(state);
      const fault = breaks(facts, { ...position, result: given });
      if (fault) breach(`the result ${show(given)} ${fault.rule}`);
      demandEqual(given, position.result, 'the result and the one that the rules gave');
    },
  };
}

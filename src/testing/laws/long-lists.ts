// A long list in a field is lent to the rules as a proxy. Few games in a check are that long.
import { tryOn } from '../../storage/inspect';
import { nextState } from '../../storage/transition';
import { orThrow } from '../../validation/read-action';
import type { AnyHostEvent } from '../../views/events';
import { demandSameBytes, type Law, storedOf } from '../law';

export const longLists: Law = {
  name: 'long-lists',
  claim: "an action does the same whether the fields' lists are plain copies or lazy ones",
  period: 16,
  check({ engine, step }) {
    if (!step) return;
    const previous = storedOf(step.previous);
    const action = orThrow(tryOn(engine, previous, step.action));
    const [plain, lazy] = [Number.POSITIVE_INFINITY, 0].map((maxCopyCost) => {
      const events: AnyHostEvent[] = [];
      const observer = { event: (event: AnyHostEvent) => events.push(event) };
      return { state: nextState(engine, previous, action, observer, maxCopyCost), events };
    });
    demandSameBytes(plain, lazy, 'the outcomes of the last action with each kind of list');
  },
};

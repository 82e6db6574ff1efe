import { attempt } from '../../base/errors';
import type { JsonObject } from '../../base/json';
import type { Viewer } from '../../base/seats';
import { without } from '../../cards/cards';
import { breach, demandEqual, type Law, positionOf, type Scene, seatsOf, show } from '../law';

/** The cards and secrets that a view shows, and those that the last events named. */
function thingsShown({ game, engine, state, step }: Scene, viewer: Viewer): string[] {
  const view = game.view(state, viewer);
  const whole = view as unknown as JsonObject;
  const cards = engine.layoutFor(positionOf(state).options).listsIn(whole).flat();
  // A player may drop a memory that a spectator, who sees fewer piles, still has a use for.
  const seen = without(
    cards,
    viewer === 'spectator' ? view.remembered.map(({ card }) => card) : [],
  );
  const told = game.viewEvents(step?.events ?? [], viewer) as JsonObject[];
  return [
    ...seen,
    ...engine.secrets.flatMap((name) => whole[name]),
    ...told.flatMap(({ card, cards, value }) => [...[card, cards].flat(), value]),
  ].flatMap((thing) => (thing == null ? [] : JSON.stringify(thing)));
}

export const spectator: Law = {
  name: 'spectator',
  claim: 'a spectator knows no more than any player, and a stranger no more than a spectator',
  period: 12,
  check(scene) {
    const { game, state, step } = scene;
    const seats = seatsOf(scene);
    const watched = thingsShown(scene, 'spectator');
    for (const player of seats) {
      const own = new Set(thingsShown(scene, player));
      const extra = watched.filter((thing) => !own.has(thing));
      if (extra.length > 0)
        breach(`a spectator sees ${extra.join(', ')}, and player ${player} does not`);
    }

    if (step) {
      const [stranger, watcher] = [seats.length, 'spectator' as const].map((viewer) =>
        game.viewEvents(step.events, viewer),
      );
      demandEqual(stranger, watcher, 'the events for a seat not at the table and for a spectator');
      return;
    }
    for (const viewer of [undefined, -1, '0', 0.5, seats.length]) {
      const outcome = attempt(() => ({ view: game.view(state, viewer as Viewer) }));
      if ('view' in outcome || outcome.error.code !== 'invalid-viewer') {
        breach(`view does not throw invalid-viewer for ${show(viewer)}`);
      }
    }
  },
};

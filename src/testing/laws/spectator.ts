import { attempt } from '../../core/errors';
import type { JsonObject } from '../../core/json';
import type { Viewer } from '../../core/seats';
import { holdings } from '../../core/visibility';
import { breach, demandEqual, type Law, type Scene, seatsOf, show } from '../law';

/** The face-down cards that a view shows, and the cards that the last events named. */
function cardsShown({ game, engine, state, step }: Scene, viewer: Viewer): unknown[] {
  const held = holdings(engine, game.view(state, viewer) as unknown as JsonObject);
  const told = game.viewEvents(step?.events ?? [], viewer) as JsonObject[];
  return [...held, ...told]
    .flatMap((source: Partial<Record<'card' | 'cards', unknown>>) => [source.card, source.cards])
    .flat()
    .filter((card) => card != null);
}

export const spectator: Law = {
  name: 'spectator',
  claim: 'a spectator knows no more than any player, and a stranger no more than a spectator',
  period: 12,
  check(scene) {
    const { game, state, step } = scene;
    const seats = seatsOf(scene);
    const watched = cardsShown(scene, 'spectator');
    for (const player of seats) {
      const own = cardsShown(scene, player);
      const extra = watched.filter((card) => !own.includes(card));
      if (extra.length > 0)
        breach(`a spectator sees ${show(extra)}, and player ${player} does not`);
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

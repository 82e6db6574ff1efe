import type { Viewer } from '../../base/seats';
import type { Frame, Game } from '../../game/game';
import { type Act, breach, demandEqual, type Law, nameOf, viewerFor, viewersOf } from '../law';

/** The frames of the last action, or of the opening deal. */
export function framesOf(game: Game, { options, step }: Act, viewer: Viewer): Frame[] {
  return step ? game.frames(step.previous, step.action, viewer) : game.setupFrames(options, viewer);
}

export const events: Law = {
  name: 'events',
  claim: 'every action causes at least one event for every viewer, and the last gives the result',
  period: 1,
  check(scene) {
    const { game, step } = scene;
    if (!step) return;
    if (step.events.length === 0) breach(`'${step.action.type}' caused no event`);
    const result = game.result(scene.state);
    if (result) {
      const last = game.viewEvents(step.events, 'spectator').at(-1);
      demandEqual(last, { type: 'ended', ...result }, 'the last event and the result');
    }
    for (const viewer of viewersOf(scene)) {
      if (game.viewEvents(step.events, viewer).length === 0) breach(`${nameOf(viewer)} gets none`);
    }
  },
};

export const frames: Law = {
  name: 'frames',
  claim: 'there is a frame for each event, and only the last, which is the next view, is settled',
  period: 8,
  check(scene, probe) {
    const { game, state, step } = scene;
    const viewer = viewerFor(scene, probe);
    const film = framesOf(game, scene, viewer);
    const whose = `for ${nameOf(viewer)}`;
    if (step) {
      const filmed = film.map(({ event }) => event);
      const told = game.viewEvents(step.events, viewer);
      demandEqual(filmed, told, `${whose}, the events of frames and of viewEvents`);
    }
    film.forEach(({ view }, index) => {
      if (index === film.length - 1) {
        demandEqual(view, game.view(state, viewer), `${whose}, the last frame and the next view`);
      } else if (view.activePlayers.length + view.legalActions.length > 0 || view.result) {
        breach(`${whose}, frame ${index} has active players, legal actions or a result`);
      }
    });
  },
};

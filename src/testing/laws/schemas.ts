import type * as z from 'zod/mini';
import { validate } from '../../base/input';
import { breach, demandEqual, type Law, nameOf, show, some, viewerFor } from '../law';
import { framesOf } from './events';

const FRAMES_READ = 3;

function demandFit(schema: z.core.$ZodType, value: unknown, what: string): void {
  const { fault } = validate(schema, value);
  if (fault) breach(`in ${what}, ${fault.field || 'the whole'} ${fault.rule}: ${show(value)}`);
}

/** The member of a union of events that has this type, since the union can say only that none fits. */
function schemaFor(events: z.core.$ZodType, type: string): z.core.$ZodType {
  const { def } = (events as z.core.$ZodTypes)._zod;
  if (def.type !== 'union') return events;
  const members = def.options as z.ZodMiniObject[];
  const member = members.find(({ shape }) => !validate(shape.type, type).fault);
  return member ?? breach(`the event '${type}' is not in the schema`);
}

export const schemas: Law = {
  name: 'schemas',
  claim: 'views and events fit their schemas',
  period: 12,
  check(scene, probe) {
    const { random } = probe;
    const { game, state, step } = scene;
    const viewer = viewerFor(scene, probe);
    const whose = `for ${nameOf(viewer)}`;
    const view = game.view(state, viewer);
    demandFit(game.schemas.view, view, `the view ${whose}`);

    const film = framesOf(game, scene, viewer);
    const told = step ? game.viewEvents(step.events, viewer) : film.map(({ event }) => event);
    for (const event of told) {
      if (!validate(game.schemas.event, event).fault) continue;
      demandFit(schemaFor(game.schemas.event, event.type), event, `'${event.type}' ${whose}`);
    }
    for (const frame of some(film, FRAMES_READ, random)) {
      demandFit(game.schemas.view, frame.view, `the frame of '${frame.event.type}' ${whose}`);
    }
    if (step) return;
    const again = game.view(game.setup({ ...view.options, seed: 0 }), viewer);
    demandEqual(
      view.options,
      again.options,
      "a view's options and those of a game set up with them",
    );
  },
};

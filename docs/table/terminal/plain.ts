// Any game, with no words of its own: all that it shows is read from its schema.
import type { Game, GameTypes, Schema } from 'tapete';
import { buildAction } from './build-action';
import { describeEvents } from './describe-events';
import { describeView } from './describe-view';
import { sentenceCase } from './names';
import type { Presentation } from './play';

/** What `defineGame` gives, whatever the schema. */
export interface AnyGame extends Game<GameTypes> {
  readonly definition: { readonly schema: Schema };
}

export function presentPlainly(game: AnyGame): Presentation {
  const { schema } = game.definition;
  const { min, max } = schema.players;
  return {
    game,
    title: sentenceCase(schema.id),
    options: { players: Math.min(max, Math.max(min, 4)) },
    log: (frames) =>
      describeEvents(
        schema,
        frames.map(({ event }) => event),
      ),
    table: (view) => describeView(schema, view),
    choose: (view, terminal) => buildAction(game, schema, view, terminal),
  };
}

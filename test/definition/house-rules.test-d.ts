import { defineGame, type TypesOf } from 'tapete';
import { knock } from 'tapete/knock';
import { createText, knockEn, trumpsEs, whist22It } from 'tapete/text';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { expectTypeOf } from 'vitest';
import * as z from 'zod/mini';

const { schema, rules } = knock.definition;

// A new id, option, field and ending, all at once, with no casts.
const timed = defineGame({
  schema: {
    ...schema,
    id: 'timed',
    options: { ...schema.options, draws: z._default(z.int(), 3) },
    fields: { ...schema.fields, drawn: z.int() },
    endings: [...schema.endings, 'time'],
  },
  rules: {
    ...rules,
    initial: (options) => ({ ...rules.initial(options), drawn: 0 }),
    actions: {
      ...rules.actions,
      draw: {
        ...rules.actions.draw,
        apply(state, action, table) {
          rules.actions.draw.apply(state, action, table);
          if (state.result || ++state.drawn < state.options.draws) return;
          table.end({ winners: [0], scores: state.hands.map(() => 0), reason: 'time' });
        },
      },
    },
  },
});
expectTypeOf(timed.result(timed.setup({ players: 2, draws: 1 }))?.reason).toEqualTypeOf<
  'went-out' | 'knock' | 'blocked' | 'time' | 'conceded' | undefined
>();

createText(timed, { ...knockEn, game: 'timed', results: { ...knockEn.results, time: () => '' } });
// The new ending has no words, so it gets the default ones.
createText(timed, { ...knockEn, game: 'timed' });

const whist = whist22.definition;
createText(defineGame({ schema: { ...whist.schema, id: 'mine' }, rules: whist.rules }), {
  ...whist22It,
  game: 'mine',
});

const own = defineGame({
  ...trumps.definition,
  schema: { ...trumps.definition.schema, id: 'own' },
});
createText({ ...own, deck: trumps.deck }, { ...trumpsEs, game: 'own' });

// A new pile and action. Unlike Knock itself, it may leave a move unnamed.
const burning = defineGame({
  ...knock.definition,
  schema: {
    ...schema,
    id: 'burning',
    piles: { ...schema.piles, burnt: {} },
    actions: { ...schema.actions, burn: {} },
  },
  rules: {
    ...rules,
    actions: {
      ...rules.actions,
      burn: { apply: (state, _, table) => table.move({ top: 1 }, state.stock, state.burnt) },
    },
  },
});
expectTypeOf<'moved'>().toExtend<TypesOf<typeof burning>['event']['type']>();
expectTypeOf<'burn'>().toExtend<TypesOf<typeof burning>['action']['type']>();

// @ts-expect-error The new action has no rule.
defineGame({ schema: { ...schema, actions: { ...schema.actions, burn: {} } }, rules });

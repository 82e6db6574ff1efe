// Catches, when a game is defined, the mistakes in a `trickPlay` that would surface in mid-play.
import { isObject } from '../base/json';
import { type Card, without } from '../cards/cards';
import { demand } from '../definition/check-shape';
import type { Schema } from '../definition/schema';
import { type AnyDuty, type AnyTrickRules, NAMED_DUTIES } from './prepared-rules';

const REQUIRED_HOOKS = ['takenTo', 'won'];
const OPTIONAL_HOOKS = ['refuse', 'trump', 'order', 'winner', 'teamOf', 'sitsOut', 'played'];

function checkKeys(field: string, given: unknown, known: readonly string[]): void {
  demand(isObject(given), field, 'must be an object');
  for (const key of Object.keys(given as object)) {
    demand(known.includes(key), `${field}.${key}`, `is not one of ${known.join(', ')}`);
  }
}

function checkCards(field: string, schema: Schema, cards: readonly Card[]): void {
  demand(Array.isArray(cards), field, 'must be a list of cards');
  for (const card of cards) {
    demand(schema.cards.includes(card), field, `has ${card}, which is not one of schema.cards`);
  }
}

function checkDuty(field: string, schema: Schema, duty: AnyDuty): void {
  checkKeys(field, duty, ['play', 'lead', 'when', 'otherwise']);
  const { play, lead, when, otherwise } = duty;
  demand((play === undefined) !== (lead === undefined), field, 'needs either play or lead');
  if (typeof play === 'string') {
    const rule = `must be a list of cards, a function, or one of ${NAMED_DUTIES.join(', ')}`;
    demand(NAMED_DUTIES.includes(play), `${field}.play`, rule);
  } else if (typeof (play ?? lead) !== 'function') {
    checkCards(`${field}.${lead ? 'lead' : 'play'}`, schema, (play ?? lead) as Card[]);
  }
  demand(when === undefined || typeof when === 'function', `${field}.when`, 'must be a function');
  const isError = typeof otherwise === 'function' || schema.errors?.[otherwise];
  demand(isError, `${field}.otherwise`, 'must be one of schema.errors, or a function');
}

export function checkTrickRules(schema: Schema, rules: AnyTrickRules): void {
  demand(Array.isArray(schema?.cards), 'trickPlay', 'needs the schema first, and then the rules');
  checkKeys('trickPlay', rules, [
    'phase',
    'duties',
    'exempt',
    ...REQUIRED_HOOKS,
    ...OPTIONAL_HOOKS,
  ]);
  for (const name of [...REQUIRED_HOOKS, ...OPTIONAL_HOOKS]) {
    const hook = rules[name as keyof AnyTrickRules];
    const isLeftOut = hook === undefined && OPTIONAL_HOOKS.includes(name);
    demand(isLeftOut || typeof hook === 'function', `trickPlay.${name}`, 'must be a function');
  }
  demand(schema.phases.includes(rules.phase), 'trickPlay.phase', 'is not one of the phases');
  checkCards('trickPlay.exempt', schema, rules.exempt ?? []);
  demand(Array.isArray(rules.duties), 'trickPlay.duties', 'must be a list');
  for (const [index, duty] of rules.duties.entries()) {
    checkDuty(`trickPlay.duties[${index}]`, schema, duty);
  }
}

/** `cards` are those that `trickPlay` was given. A house rule may have another schema since. */
export function checkTrickSchema(schema: Schema, type: string, cards: readonly Card[]): void {
  const { trick } = schema.piles ?? {};
  const isPlain = trick?.seenBy === 'all' && !trick.per && !trick.sorted && trick.row === undefined;
  demand(isPlain, 'schema.piles.trick', "must be { seenBy: 'all' }, for trickPlay");
  const { played, trickWon } = schema.events ?? {};
  const has = (shape: object | undefined, fields: string): boolean =>
    Object.keys(shape ?? {})
      .sort()
      .join() === fields;
  demand(
    has(played, 'card,player'),
    'schema.events.played',
    'must be { player, card }, for trickPlay',
  );
  demand(
    has(trickWon, 'cards,player'),
    'schema.events.trickWon',
    'must be { player, cards }, for trickPlay',
  );
  demand(
    has(schema.actions[type], 'card'),
    `schema.actions.${type}`,
    'must be { card }, for trickPlay',
  );
  const isCovered = without(schema.cards, cards).length === 0;
  demand(
    isCovered,
    `rules.actions.${type}`,
    'was made for other cards: give trickPlay this schema',
  );
}

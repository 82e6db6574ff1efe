// The command runs a file without checking its types, so a slip in a look is named here.
import type { Game } from 'tapete';
import { describeGame, refuseArgument } from 'tapete/text';
import type { Look, PileLook } from './look';

// biome-ignore format: the parts in the order of the type
const PARTS: readonly (keyof Look)[] = [
  'game', 'words', 'tagline', 'rules', 'emblem', 'face', 'traits', 'order', 'piles', 'layout',
  'fields', 'team', 'oneTouch', 'Face', 'Tally', 'Centre', 'Controls', 'ScoreSheet',
];
// biome-ignore format: likewise
const PILE_PARTS: readonly (keyof PileLook)[] = [
  'shape', 'across', 'large', 'caption', 'remembered', 'actions', 'fields',
];
const SHAPES = ['stack', 'count', 'fan', 'column', 'row', 'trick', 'hidden'];
const FIELD_PLACES = ['seat', 'table', 'side', 'hidden'];

function checkAmong(part: string, given: readonly unknown[], known: readonly unknown[]): void {
  if (!Array.isArray(given)) refuseArgument(part, 'must be a list');
  const stranger = given.find((name) => name !== undefined && !known.includes(name));
  if (stranger === undefined) return;
  const rule = `has '${stranger}', which is not one of: ${[...new Set(known)].join(', ')}`;
  refuseArgument(part, rule, 'unknown');
}

/** Throws `invalid-argument` if the look names something that the game or the table lacks. */
export function checkLook(game: Game, look: Look): void {
  const { piles, actions, fields, cards } = describeGame(game);
  const pileNames = piles.map(({ name }) => name);
  const shared = piles.filter(({ perPlayer }) => !perPlayer).map(({ name }) => name);
  const actionFields = Object.values(actions).flatMap((action) => Object.keys(action.fields));

  checkAmong('look', Object.keys(look), PARTS);
  checkAmong('look.emblem', look.emblem ?? [], cards);
  checkAmong('look.piles', Object.keys(look.piles ?? {}), pileNames);
  for (const [name, pile = {}] of Object.entries(look.piles ?? {})) {
    const part = `look.piles.${name}`;
    checkAmong(part, Object.keys(pile), PILE_PARTS);
    checkAmong(`${part}.shape`, [pile.shape], SHAPES);
    checkAmong(`${part}.actions`, pile.actions ?? [], Object.keys(actions));
    checkAmong(`${part}.fields`, pile.fields ?? [], actionFields);
    if (pile.across !== undefined && !(Number.isInteger(pile.across) && pile.across > 0)) {
      refuseArgument(`${part}.across`, 'must be an integer from 1');
    }
  }
  for (const [at, row] of (look.layout ?? []).entries()) {
    checkAmong(`look.layout[${at}]`, row, [...shared, '']);
  }
  checkAmong('look.fields', Object.keys(look.fields ?? {}), Object.keys(fields));
  for (const [name, where] of Object.entries(look.fields ?? {})) {
    if (typeof where !== 'function') checkAmong(`look.fields.${name}`, [where], FIELD_PLACES);
  }
}

// Run by limits.test.ts in a process with little memory. It prints the error for each input.
import { createMatch, feed, loadMatch, saveMatch, submit } from 'tapete';
import { whist22 as game } from 'tapete/whist22';

const match = createMatch(game, { players: 4, seed: 1 });
const save = saveMatch(match);
const view = game.view(match.state, 0);

const list = (count, item) => `[${`${item},`.repeat(count - 1)}${item}]`;
const empties = (count) => JSON.parse(list(count, '{}'));
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const saveWith = (key, text) => () =>
  loadMatch(
    game,
    save.replace(`"${key}":[]`, () => `"${key}":${text()}`),
  );
/** That many different names, each within `before` and `after`, as one flat string. */
function named(count, before, after) {
  const chunk = Array.from({ length: 1000 }, (_, at) => `${before}@${at}${after}`).join();
  const chunks = Array.from({ length: count / 1000 }, (_, at) =>
    chunk.split('@').join(`${at.toString(36)}_`),
  );
  return chunks.join();
}
const position = (change) => ({ ...match.state, position: { ...match.state.position, ...change } });
const bid = { player: 0, revision: 1, action: view.legalActions[0] };
const submitted = (change, submission = bid) => {
  throw submit(game, { ...match, ...change }, submission).error;
};

const INPUTS = {
  'a view with 400,000 empty actions': () =>
    game.defaultAction({ ...view, legalActions: empties(400_000) }),
  'a view with 1,100,000': () => game.defaultAction({ ...view, legalActions: empties(1_100_000) }),
  'a state with 900,000 empty rounds': () =>
    game.parseState(position({ scoreSheet: empties(900_000) })),
  'a state of nested brackets': () =>
    game.parseState(position({ stock: JSON.parse(nested(5000)) })),
  'a state with 100,000 unknown keys': () =>
    game.parseState(position(JSON.parse(`{${named(100_000, '"', '":0')}}`))),
  'a state with 900,000 empty memories': () =>
    game.parseState({ ...match.state, memory: [empties(900_000)] }),
  'a match with 1,100,000 empty pages': () => submitted({ history: empties(1_100_000) }),
  'a match with 1,100,000 empty checkpoints': () => submitted({ checkpoints: empties(1_100_000) }),
  'a match with 900,000 empty seats': () => submitted({ waitingSince: empties(900_000) }),
  'a match that claims a million moves': () =>
    feed(game, { ...match, moves: 1e6, history: Array(7813).fill(empties(128)) }, 0),
  'a match with a huge state': () =>
    saveMatch({ ...match, state: position({ stock: empties(1_100_000) }) }),
  'an action of 1,100,000 objects': () =>
    submitted({}, { ...bid, action: { tricks: empties(1_100_000) } }),
  'a save of nested brackets': () => loadMatch(game, nested(15_000_000)),
  'a save of 10,000,000 empty actions': saveWith('actions', () => list(10_000_000, '{}')),
  'a save of 1,400,000': saveWith('actions', () => list(1_400_000, '{}')),
  'a save of 1,400,000 empty rewinds': saveWith('rewinds', () => list(1_400_000, '{}')),
  'a save of 15,000,000 numbers': saveWith('late', () => list(15_000_000, '0')),
  'a save of 1,000,000 strings': saveWith('actions', () => `[${named(1_000_000, '"', '"')}]`),
  'a save of 2,500,000 unknown keys': saveWith('late', () => `[],${named(2_500_000, '"', '":0')}`),
  'a save of 1,400,000 unlike objects': saveWith(
    'actions',
    () => `[${named(1_400_000, '{"', '":0}')}]`,
  ),
  'a save of 1,400,000 numbered keys': saveWith('actions', () => list(1_400_000, '{"30":0}')),
  'a save of 28 MB within every limit': saveWith('actions', () =>
    list(1_080_000, '{"a":1.5,"b":2.5,"€":3.5}'),
  ),
  'a save of 3,000,000 unlike strings': saveWith(
    'actions',
    () => `["€",${named(3_000_000, '"', '"')}]`,
  ),
  'a save of 1,100,000 sound rewinds': saveWith('rewinds', () =>
    list(1_100_000, '{"moves":0,"revision":2}'),
  ),
  'a save with 1,200,000 objects in its state': () =>
    loadMatch(
      game,
      save
        .replace('"bids":[', () => `"bids":[${list(1_200_000, '{}').slice(1, -1)},`)
        .replace('"seed":1', `"seed":"€"${' '.repeat(24e6)}`),
    ),
  'a save of colons': () => loadMatch(game, `{"${'k'.repeat(1e6)}"${':'.repeat(1e6)}`),
  'a save that is too long': () => loadMatch(game, save.padEnd(32_000_001)),
};

for (const [name, work] of Object.entries(INPUTS)) {
  try {
    work();
    console.log(JSON.stringify([name, 'accepted']));
  } catch ({ code, details }) {
    console.log(JSON.stringify([name, code, details?.problem]));
  }
}

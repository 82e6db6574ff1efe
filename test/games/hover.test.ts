// What an editor shows for a game's values, in full: it would cut a long type short.
import { join } from 'node:path';
import ts from 'typescript';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../docs/pages';

const MAX_LENGTH = 600;
const GAMES = {
  whist22: 'tapete/whist22',
  knock: 'tapete/knock',
  trumps: 'tapete/trumps',
  hearts: './docs/examples/games/hearts',
  golf: './docs/examples/games/golf',
  klondike: './docs/examples/games/klondike',
  liarsDice: './docs/examples/games/liars-dice',
  euchre: './docs/examples/games/euchre',
};
const fileOf = (game) => join(ROOT, `hover-${game}.ts`);
const usage = (game) => `
  import { createMatch } from 'tapete';
  import { ${game} as game } from '${GAMES[game]}';
  const state = game.setup({ players: 4 });
  const match = createMatch(game, { players: 4 });
  const view = game.view(state, 0);
  const action = game.defaultAction(view);
  const listed = view.legalActions[0];
  const result = game.result(state)!;
  const { event } = game.frames(state, action, 0)[0];
  const outcome = game.step(state, action);
  const error = outcome.ok ? undefined! : outcome.error;`;
let program: ts.Program;

beforeAll(() => {
  const { options } = ts.parseJsonConfigFileContent({ extends: './tsconfig.json' }, ts.sys, ROOT);
  const sources = new Map(Object.keys(GAMES).map((game) => [fileOf(game), usage(game)]));
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => sources.get(file) ?? ts.sys.readFile(file);
  program = ts.createProgram([...sources.keys()], options, host);
});

function hover(game, name) {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(fileOf(game));
  const symbol = checker.resolveName(name, source, ts.SymbolFlags.Variable, true);
  const { NoTruncation, UseAliasDefinedOutsideCurrentScope } = ts.TypeFormatFlags;
  const flags = NoTruncation | UseAliasDefinedOutsideCurrentScope;
  return checker.typeToString(checker.getTypeOfSymbol(symbol), undefined, flags);
}

test.each(['Whist22', 'Knock', 'Trumps'])('the values of %s go by their names', (name) => {
  const values = ['view', 'action', 'error', 'event', 'result', 'state', 'match'];
  expect(values.map((value) => hover(name.toLowerCase(), value))).toEqual([
    ...['View', 'Action', 'Error', 'Event', 'Result'].map((kind) => name + kind),
    `State<${name}Types>`,
    `Match<${name}Types>`,
  ]);
});

describe.each(Object.keys(GAMES))('in %s', (game) => {
  test.each(['view', 'action', 'listed', 'error', 'result'])('%s is short', (name) => {
    expect(hover(game, name).length).toBeLessThanOrEqual(MAX_LENGTH);
  });
});

test.each([
  ['view', /^GameView<"hearts", StandardCard, .*\btrick: StandardCard\[\]/],
  ['action', /type: "play"; readonly player: number; readonly card: StandardCard;/],
  ['error', /^GameError<StandardCard, .*must-follow/],
  ['event', /type: "played"; readonly player: number; readonly card: StandardCard \| null;/],
])("a user's %s shows its own parts, and nothing of zod", (name, pattern) => {
  expect(hover('hearts', name)).toMatch(pattern);
  expect(hover('hearts', name)).not.toContain('Zod');
});

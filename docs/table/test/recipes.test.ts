// Type-checks and runs the very blocks of recipes.md. test/package has those from Pinia on.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createElement, type ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { knock } from 'tapete/knock';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';

const folder = join(import.meta.dirname, '..');
const page = readFileSync(join(folder, '../recipes.md'), 'utf8').split('\n## Pinia')[0];
const blocks = [...page.matchAll(/^```tsx?\n(.*?)^```$/gms)].map(([, code]) => code);
const files = ['react.tsx', 'redux.ts', 'zustand.ts'];
const directory = mkdtempSync(join(tmpdir(), 'tapete-recipes-'));
const recipe = (file: string) => import(join(directory, file));

beforeAll(() => {
  const { compilerOptions } = JSON.parse(readFileSync(join(folder, 'tsconfig.json'), 'utf8'));
  writeFileSync(join(directory, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  symlinkSync(join(folder, 'node_modules'), join(directory, 'node_modules'));
  for (const [index, file] of files.entries()) writeFileSync(join(directory, file), blocks[index]);
});
afterAll(() => rmSync(directory, { recursive: true }));

beforeEach(() => {
  vi.spyOn(console, 'warn');
  vi.spyOn(console, 'error');
  // Redux Toolkit also warns when its checks are slow, which only says that the machine is busy.
  vi.setSystemTime(0);
});
afterEach(() => {
  vi.useRealTimers();
  expect(console.warn).not.toHaveBeenCalled();
  expect(console.error).not.toHaveBeenCalled();
});

test('every block type-checks', () => {
  expect(blocks).toHaveLength(files.length);
  const tsc = join(folder, 'node_modules/typescript/bin/tsc');
  const { stdout, status } = spawnSync(process.execPath, [tsc, '-p', directory]);
  expect([String(stdout), status]).toEqual(['', 0]);
});

type Button = ReactElement<{ onClick(): void; children: string }>;
type Table = () => ReactElement<{ children: [unknown, Button[]] }>;

/**
 * Clicks the first button, then the last until none is left. React renders a component again when
 * it dispatches in mid-render, so this needs no DOM.
 */
function Clicker({ render, clicked }: { render: Table; clicked: string[] }) {
  const table = render();
  const [, buttons] = table.props.children;
  const button = clicked.length === 0 ? buttons[0] : buttons.at(-1);
  if (button) clicked.push(button.props.children);
  button?.props.onClick();
  return table;
}

test('the React table plays to the end by its buttons', async () => {
  const { Table: component } = await recipe('react.tsx');
  const dealt = knock.setup({ players: 2 });
  const render: Table = () => component({ dealt });
  expect(renderToStaticMarkup(createElement(render))).toContain('Player 1');

  const clicked: string[] = [];
  const html = renderToStaticMarkup(createElement(Clicker, { render, clicked }));
  expect(clicked).toEqual([expect.stringMatching(/^(Play|Draw)/), 'Knock']);
  expect(html).toMatch(/\bwins?\b/);
  expect(html).not.toContain('<button');
});

test('the Redux store holds a refusal, remembers views and plays to the end', async () => {
  const { store, act, selectView } = await recipe('redux.ts');
  const opening = selectView(store.getState(), 0);
  store.dispatch(act({ type: 'knock', player: 1 }));
  expect(store.getState().knock.error.code).toBe('not-your-turn');
  expect(selectView(store.getState(), 0)).toBe(opening);

  for (let view = opening; !view.result; view = selectView(store.getState(), 'spectator')) {
    store.dispatch(act(knock.defaultAction(selectView(store.getState(), view.activePlayers[0]))));
    expect(store.getState().knock.error).toBeNull();
  }
  expect(selectView(store.getState(), 0).moves).toBeGreaterThan(1);
});

test('the Zustand store holds a refusal, plays and deals again', async () => {
  const { getState } = (await recipe('zustand.ts')).useKnock;
  const { state: opening, act, deal } = getState();
  act({ type: 'knock', player: 1 });
  expect(getState().error.code).toBe('not-your-turn');
  expect(getState().state).toBe(opening);

  act({ type: 'knock', player: 0 });
  expect(getState().error).toBeNull();
  expect(knock.result(getState().state)?.reason).toBe('knock');

  deal();
  expect(knock.result(getState().state)).toBeNull();
  expect(getState().state).not.toEqual(opening);
});

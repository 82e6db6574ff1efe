// The compiler's message for a common slip says what to write instead.
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const FILE = `${ROOT}test/slips.ts`;
const SOURCE = `
import type * as z from 'zod/mini';
import type { Table } from '../src/definition/table';

type Card = z.ZodMiniLiteral<'a' | 'b'>;
declare const table: Table<{
  id: 'slips'; version: 1; cards: ['a', 'b']; players: { min: 1; max: 1 };
  phases: ['playing']; endings: ['done']; actions: {};
  events: { played: { card: Card }; laid: { cards: z.ZodMiniArray<Card> } };
  reveals: { shown: { card: Card } };
}>;
table.emit({ type: 'played', card: 'a' });
table.emit({ type: 'laid', cards: ['a'] });
table.emit({ type: 'played' });
table.emit({ type: 'shown', card: 'a' });
`;

test('emit with a card points to the method that sends it', () => {
  const { config } = ts.readConfigFile(`${ROOT}tsconfig.json`, ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === FILE ? SOURCE : ts.sys.readFile(name));
  const program = ts.createProgram([FILE], options, host);
  const advice = program
    .getSemanticDiagnostics(program.getSourceFile(FILE))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '))
    .map((message) => /Write table\.\w+/.exec(message)?.[0] ?? message);
  expect(advice).toEqual([...Array(3).fill('Write table.move'), 'Write table.reveal']);
});

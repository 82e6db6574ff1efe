import { join } from 'node:path';
import ts from 'typescript';
import { ENTRIES } from './project';

const byName = (a, b) => a.name.localeCompare(b.name, 'en');

/** The installed package's declarations: its files, and what each entry exports. */
export function readDeclarations(app) {
  const options = { module: ts.ModuleKind.Preserve, target: ts.ScriptTarget.ES2022, types: [] };
  const roots = ENTRIES.map(
    (entry) =>
      ts.resolveModuleName(entry, join(app, 'app.ts'), options, ts.sys).resolvedModule
        .resolvedFileName,
  );
  const program = ts.createProgram(roots, options);
  const checker = program.getTypeChecker();
  const files = program.getSourceFiles().filter((file) => file.fileName.includes('/tapete/dist/'));
  const original = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

  const entries = ENTRIES.map((entry, index) => ({
    entry,
    exports: checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(roots[index])))
      .map((symbol) => ({ name: symbol.name, symbol: original(symbol) }))
      .sort(byName),
  }));

  /** The package's own top-level names that a symbol's declarations mention. */
  function mentionedBy({ declarations }) {
    return declarations
      .flatMap(descendants)
      .filter(ts.isIdentifier)
      .flatMap((name) => checker.getSymbolAtLocation(name) ?? [])
      .map(original)
      .filter((symbol) =>
        symbol.declarations?.some((node) => files.includes(statementOf(node).parent)),
      );
  }

  return { checker, files, entries, mentionedBy };
}

/** A constant's declaration is only a part of its statement. */
export const statementOf = (node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node);

export const descendants = (node) => [node, ...node.getChildren().flatMap(descendants)];

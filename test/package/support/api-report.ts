import ts from 'typescript';
import { statementOf } from './declarations';

const HEADING = `# The public API

Made from the package's declarations by \`npm run api:update\`. When this file changes, say what
changed in CHANGELOG.md. Each entry lists its exports, then the unexported types that it is the first
to reach.
`;

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

function print({ declarations }, prefix) {
  return declarations
    .map((node) =>
      printer.printNode(ts.EmitHint.Unspecified, statementOf(node), node.getSourceFile()),
    )
    .map((text) => prefix + tidy(text))
    .join('\n');
}

function tidy(text) {
  return (
    text
      .replace(/^declare /, '')
      .replace(/^(?: {4})+/gm, (indent) => indent.slice(indent.length / 2))
      // The bundler numbers names that clash, and the compiler orders inferred unions as it likes.
      .replace(/\b\$\d+\b/g, '')
      .replace(/"[^"\n]*"(?: \| "[^"\n]*")+/g, (union) => union.split(' | ').sort().join(' | '))
      .replace(/(?:"[2-9TJQKA][CDHS]"(?: \| )?){52}/g, 'StandardCard')
  );
}

/** Every export's signature, with the types that it reaches, in an order that files do not affect. */
export function apiReport({ entries, mentionedBy }) {
  const listed = new Set(entries.flatMap(({ exports }) => exports.map(({ symbol }) => symbol)));

  function reachedFrom(symbol) {
    return mentionedBy(symbol).flatMap((next) => {
      if (listed.has(next)) return [];
      listed.add(next);
      return [next, ...reachedFrom(next)];
    });
  }

  const sections = entries.map(({ entry, exports }) => {
    const reached = exports
      .flatMap(({ symbol }) => reachedFrom(symbol))
      .sort((a, b) => a.name.localeCompare(b.name, 'en'));
    const declarations = [
      ...exports.map(({ name, symbol }) =>
        print(symbol, 'export ').replace(tidy(symbol.name), name),
      ),
      ...reached.map((symbol) => print(symbol, '')),
    ];
    return `## ${entry}\n\n\`\`\`ts\n${declarations.join('\n\n')}\n\`\`\`\n`;
  });
  return [HEADING, ...sections].join('\n');
}

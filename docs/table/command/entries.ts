// The code that starts the page and its bots' worker on a file's games.
import { inPackage, modulesCode } from './bundler';

export interface Parts {
  readonly file?: string;
  /** Whether the page reloads when the file changes. */
  readonly isLive?: boolean;
  /** Whether only this machine can open the page. No other page contains the inspector. */
  readonly isPrivate?: boolean;
}

/** A line that imports a function of the app, and calls it. */
const call = (name: string, path: string, argument = ''): string =>
  `import { ${name} } from ${inPackage(path)}; ${name}(${argument});`;

export function entriesFor({ file, isLive, isPrivate }: Parts): Record<string, string> {
  const app = [
    call('startApp', 'web/start.tsx', 'MODULES'),
    isPrivate && call('installInspector', 'web/inspector/index.tsx'),
    isLive && call('reloadOnChange', 'web/reload.ts'),
  ];
  // The app is imported first, so that a look's styles come after its own and can override them.
  return {
    app: [`import ${inPackage('web/start.tsx')};`, modulesCode(file), ...app.filter(Boolean)].join(
      '\n',
    ),
    worker: [modulesCode(file), call('startWorker', 'web/bots/start.ts', 'MODULES')].join('\n'),
  };
}

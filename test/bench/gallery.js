// The gallery's games, which are TypeScript, running on the built package.
import { register } from 'node:module';
import { register as registerTypeScript } from 'tsx/esm/api';

// The examples are a package of their own, so `tapete` is looked up from the root instead.
const root = JSON.stringify({ parentURL: new URL('../../package.json', import.meta.url) });
const hook = `export const resolve = (name, context, next) =>
  next(name, name.startsWith('tapete') ? { ...context, ...${root} } : context);`;

registerTypeScript({ tsconfig: false });
register(`data:text/javascript,${encodeURIComponent(hook)}`);

export const { GALLERY } = await import('../support/gallery.ts');

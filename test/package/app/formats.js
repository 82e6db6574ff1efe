import { createRequire } from 'node:module';

/** The two ways to load an entry. */
export const formats = {
  import: (entry) => import(entry),
  require: createRequire(import.meta.url),
};

// dist/browser/zod.js, for a page with no bundler that writes a game.
export * from 'zod/mini';

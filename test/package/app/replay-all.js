import { replayAll } from './replay-games.js';

console.log(
  JSON.stringify({
    runtime: globalThis.navigator?.userAgent ?? `Node.js/${process.versions.node}`,
    games: replayAll(),
  }),
);

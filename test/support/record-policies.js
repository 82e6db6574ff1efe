// Recorded test/fixtures/policies: policies that a release trained, and how it rated actions by them.
// Given a checkout of a release, it adds any file that is missing, and rewrites none:
// npx tsx --tsconfig <checkout>/tsconfig.json test/support/record-policies.js <checkout>
import { existsSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

const load = (path) => import(resolve(process.argv[2], path));
const { train } = await load('src/bots/index.ts');
const { ratingsInAGame, RECORDED } = await load('test/bots/ratings.ts');

for (const { name, game, options } of RECORDED) {
  const policy = train(game, options, { seed: 1, effort: 0.005 });
  const file = new URL(`../fixtures/policies/${name}.format${policy.format}.json`, import.meta.url);
  if (existsSync(file)) continue;
  const ratings = ratingsInAGame(game, options, policy);
  writeFileSync(file, `${JSON.stringify({ policy, ratings })}\n`);
}

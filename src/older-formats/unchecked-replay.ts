// Release 0.2.0 kept whatever the rules left in a field, such as a key that its schema lacks. Its
// saves hold a digest of those tables, which a replay with today's checks cannot make again.
import { thaw } from '../base/json';
import { deriveKey } from '../base/keys';
import { fromTheStart } from '../engine/chance';
import { endByConcession } from '../engine/ending';
import type { Engine } from '../engine/engine';
import { Runner } from '../engine/runner';
import type { State } from '../game/game';
import { digestOf, digestPages } from '../match/checks';
import { type Log, scriptOf } from '../match/log';
import type { Snapshot } from '../match/reopen';
import { chanceOf, seal } from '../storage/state';
import { orThrow, tryAction } from '../validation/read-action';
import { emptyMemory, Knowledge } from '../views/knowledge';

/** Plays the log with no check of what each action leaves. Its state has yet to be validated. */
export function replayUnchecked(engine: Engine, log: Log, fields: readonly string[]): Snapshot {
  const { setup, actions } = scriptOf(engine, 'invalid-save', log);
  const { options } = setup;
  const key = deriveKey('deal', log.seed);
  const chance = chanceOf({ key, ...fromTheStart(setup.stack) });
  const runner = new Runner(engine, options, chance);
  runner.prepare();
  const knowledge = new Knowledge(runner, { memory: emptyMemory(options.players) });
  runner.watcher = knowledge;

  let digests = '';
  function endStep(): void {
    const position = thaw(runner.state);
    digests += digestOf(engine, fields, { position } as unknown as State);
    // As in a real game, no two fields go on sharing a list.
    runner.resume(position);
  }
  runner.start();
  endStep();
  for (const action of actions) {
    runner.perform(thaw(orThrow(tryAction(engine, runner.state, action))));
    endStep();
  }
  if (log.conceded !== null) endByConcession(runner, log.conceded, log.winners);

  const { stack, shuffles, rolls } = chance;
  const state = seal(engine, { key, stack, shuffles, rolls }, runner.state, knowledge.known());
  return {
    log: { ...log, version: engine.schema.version, options, actions },
    state: thaw(state) as unknown as State,
    waitingSince: [],
    checks: { fields, outcomes: digestPages(digests) },
  };
}

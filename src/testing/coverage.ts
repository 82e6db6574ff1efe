import type { Seed } from '../core/random';
import type { Schema } from '../core/schema';
import { positionOf, type Scene } from './law';
import { replay } from './trace';

type Topic = 'phases' | 'actions' | 'events' | 'errors' | 'endings';

/** What a check did and did not reach. The laws say nothing about what it did not. */
export interface CheckReport {
  /** Give this as `seed` to repeat the check. */
  readonly seed: Seed;
  /** Games played. */
  readonly runs: number;
  /** Actions played, in all. */
  readonly moves: number;
  /** How often each phase, action type, event type, error code and ending came up. */
  readonly reached: Readonly<Record<Topic, Readonly<Record<string, number>>>>;
  /** Those that the game's schema declares and that never came up. */
  readonly unreached: Readonly<Record<Topic, readonly string[]>>;
}

function byTopic<Value>(value: (topic: Topic) => Value): Record<Topic, Value> {
  const topics: Topic[] = ['phases', 'actions', 'events', 'errors', 'endings'];
  return Object.fromEntries(topics.map((topic) => [topic, value(topic)])) as Record<Topic, Value>;
}

export class Coverage {
  runs = 0;
  moves = 0;
  private readonly counts = byTopic(() => new Map<string, number>());

  count(topic: Topic, name: string): void {
    this.counts[topic].set(name, (this.counts[topic].get(name) ?? 0) + 1);
  }

  record(scene: Scene): void {
    const { phase, result } = positionOf(scene.state);
    this.count('phases', phase);
    if (result) this.count('endings', result.reason);
    if (scene.step) {
      this.moves++;
      this.count('actions', scene.step.action.type);
      for (const { type } of scene.step.events) this.count('events', type);
    } else {
      this.runs++;
      replay(scene, ({ type }) => this.count('events', type));
    }
  }

  report(schema: Schema, seed: Seed): CheckReport {
    const { runs, moves, counts } = this;
    const declared = {
      phases: [...schema.phases, 'over'],
      actions: Object.keys(schema.actions),
      events: Object.keys(schema.events),
      errors: Object.keys(schema.errors ?? {}),
      endings: schema.endings,
    };
    const reached = byTopic((topic) => Object.fromEntries(counts[topic]));
    const unreached = byTopic((topic) => declared[topic].filter((it) => !counts[topic].has(it)));
    return { seed, runs, moves, reached, unreached };
  }
}

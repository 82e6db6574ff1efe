import type { Seed } from '../base/keys';
import type { Schema } from '../definition/schema';
import { type LawName, positionOf, type Scene } from './law';
import type { CheckReport } from './report';
import { replay } from './trace';

type Topic = keyof CheckReport['reached'];
type Names = Partial<Record<Topic, readonly string[] | undefined>>;

const TOPICS: readonly Topic[] = ['phases', 'actions', 'events', 'errors', 'endings'];

export function byTopic<Value>(value: (topic: Topic) => Value): Record<Topic, Value> {
  return Object.fromEntries(TOPICS.map((topic) => [topic, value(topic)])) as Record<Topic, Value>;
}

export class Coverage {
  runs = 0;
  moves = 0;
  /** The states met, each by how much it costs to check. */
  effort = 0;
  private readonly counts = byTopic(() => new Map<string, number>());
  private readonly declared: Names;
  private readonly required: Names;

  /** `true` requires all that the schema declares. */
  constructor(schema: Schema, required: Names | boolean = false) {
    this.declared = {
      phases: [...schema.phases, 'over'],
      actions: Object.keys(schema.actions),
      events: Object.keys({ ...schema.events, ...schema.reveals }),
      errors: Object.keys(schema.errors ?? {}),
      endings: schema.endings,
    };
    this.required = required === true ? this.declared : required || {};
  }

  count(topic: Topic, name: string): void {
    this.counts[topic].set(name, (this.counts[topic].get(name) ?? 0) + 1);
  }

  record(scene: Scene, effort: number): void {
    const { phase, result } = positionOf(scene.state);
    this.effort += effort;
    this.count('phases', phase);
    if (result) this.count('endings', result.reason);
    if (scene.step) {
      this.moves++;
      this.count('actions', scene.step.action.type);
      for (const { type } of scene.step.events) this.count('events', type);
    } else {
      this.runs++;
      replay(scene.engine, scene, { event: ({ type }) => this.count('events', type) });
    }
  }

  hasTaken(type: string): boolean {
    return this.counts.actions.has(type);
  }

  /** What is required and has not come up, as in `the ending 'won'`. */
  missing(): string[] {
    const unreached = this.unreached(this.required);
    return TOPICS.flatMap((topic) =>
      unreached[topic].map((name) => `the ${topic.slice(0, -1)} '${name}'`),
    );
  }

  report(seed: Seed, waived: readonly LawName[]): Omit<CheckReport, 'untold'> {
    const { runs, moves, counts } = this;
    const reached = byTopic((topic) => Object.fromEntries(counts[topic]));
    return { seed, runs, moves, reached, unreached: this.unreached(this.declared), waived };
  }

  private unreached(names: Names): Record<Topic, string[]> {
    return byTopic((topic) => names[topic]?.filter((name) => !this.counts[topic].has(name)) ?? []);
  }
}

// In a game of bluff, self-play swings round the right mix of actions, and it is the average of what
// it has played that comes close. In a game small enough to learn by heart, that average is kept.
import { Description } from '../policy/description';
import { InputStore, NO_ROW, type Rows } from '../policy/inputs';
import { HIDDEN_UNITS, type Network, ROW } from '../policy/network';
import { oddsOf } from '../policy/odds';

const MAX_DECISIONS = 4_000;
/** An average of fewer visits says less than what the network has learnt from similar decisions. */
const MIN_VISITS = 20;
const LEAST_ODDS = 0.001;
const CORRECTIONS = 20;

interface Decision {
  readonly description: Description;
  visits: number;
  /** By action: the sum of its odds, with later visits counting for more. */
  readonly totals: number[];
}

export class AveragePlay {
  /** It is dropped as soon as the game proves too large. */
  private decisions: Map<number, Decision> | undefined = new Map();
  private time = 0;
  private readonly network: Network;

  constructor(network: Network) {
    this.network = network;
  }

  get isKept(): boolean {
    return this.decisions !== undefined;
  }

  note(description: Description, odds: readonly number[]): void {
    const { decisions } = this;
    if (!decisions) return;
    const name = description.exactKeys.reduce((mixed, key) => (31 * mixed + key) | 0, 0);
    let decision = decisions.get(name);
    if (!decision) {
      decision = {
        description: Description.copyOf(description),
        visits: 0,
        totals: odds.map(() => 0),
      };
      if (decisions.set(name, decision).size > MAX_DECISIONS) this.drop();
    }
    this.time++;
    decision.visits++;
    for (let at = 0; at < odds.length; at++) decision.totals[at] += this.time * odds[at];
  }

  /** Sets the weights that belong to one decision alone, so that the network plays the average. */
  teach(index: Rows): void {
    const { network } = this;
    const store = new InputStore();
    for (const { description, visits, totals } of this.decisions?.values() ?? []) {
      const rows = description.exactKeys.map((key) => index.rowOf(key, 1));
      if (visits < MIN_VISITS || rows.includes(NO_ROW)) continue;
      store.clear();
      const inputs = store.add(description, index);
      const whole = totals.reduce((a, b) => a + b);
      for (let round = 0; round < CORRECTIONS; round++) {
        for (const [at, odds] of oddsOf(network.rate(inputs)).entries()) {
          const wanted = Math.max(LEAST_ODDS, totals[at] / whole);
          network.weights[rows[at] * ROW + HIDDEN_UNITS] += (wanted - odds) / (wanted + odds);
        }
      }
    }
  }

  /** Clears those weights too, or they would take up room in the policy. */
  private drop(): void {
    const { index, weights } = this.network;
    for (const { description } of this.decisions?.values() ?? []) {
      const rows = description.exactKeys.map((key) => index.rowOf(key));
      for (const row of rows) if (row !== NO_ROW) weights[row * ROW + HIDDEN_UNITS] = 0;
    }
    this.decisions = undefined;
  }
}

// Cutting an action out of a card game usually makes the rest illegal, so the shrinker also deals
// and plays afresh, looking for the same law to break sooner.

import type { Random } from '../base/random';
import type { BaseAction, CommonOptions } from '../definition/common';
import { type Chooser, scriptedChooser, weightedChooser } from './chooser';
import type { Failure } from './failure';
import { effortOf } from './inspector';
import type { Subject } from './law';
import { withSeed } from './options';
import { tryLaw, walk } from './walk';

/** For each stage. An action costs 1, and checking a law costs its period. */
const BUDGET = 2_000;
const SETUP_COST = 20;
const FRESH_GAMES = 100;
const GAMES_PER_OPTIONS = 8;
const SHORT_SEEDS = 1_000;

export class Shrinker {
  best: Failure;
  /** The best failure's options as they were given, which may be without a seed. */
  private given: CommonOptions;
  private budget = BUDGET;
  private readonly subject: Subject;
  private readonly random: Random;

  constructor(subject: Subject, failure: Failure, given: CommonOptions, random: Random) {
    this.subject = subject;
    this.best = failure;
    this.given = given;
    this.random = random;
  }

  /** Looks for a failure with fewer actions under the same options: by stopping, redealing and cutting. */
  shorten(): void {
    this.budget = BUDGET;
    this.replay(this.best.actions.slice(0, -1));
    this.budget = BUDGET;
    for (let game = 0; game < FRESH_GAMES; game++) {
      // With one action left, only a new deal could do better, and a few tries tell.
      if (this.best.actions.length <= 1 && game >= GAMES_PER_OPTIONS) break;
      this.playAfresh(this.given, this.best.actions.length - 1);
    }
    this.budget = BUDGET;
    for (let size = this.best.actions.length >> 1; size > 0; size >>= 1) {
      for (let start = 0; start + size < this.best.actions.length && this.budget > 0; ) {
        if (!this.replay(this.best.actions.filter((_, at) => at < start || at >= start + size)))
          start += size;
      }
    }
    this.budget = BUDGET;
  }

  /** Takes up these options if the law breaks under them at least as soon. */
  adopt(given: CommonOptions): boolean {
    for (let game = 0; game < GAMES_PER_OPTIONS; game++) {
      if (!this.playAfresh(given, this.best.actions.length)) continue;
      this.given = given;
      return true;
    }
    return false;
  }

  /** Looks for a failure with fewer actions under quite different options, and shortens that. */
  explore(others: readonly CommonOptions[]): void {
    const { best } = this;
    this.budget = BUDGET;
    for (const given of others) {
      if (this.playAfresh(given, this.best.actions.length - 1)) this.given = given;
    }
    if (this.best !== best) this.shorten();
  }

  private replay(script: readonly BaseAction[]): boolean {
    return this.attempt(this.best.options, scriptedChooser(script), script.length);
  }

  private playAfresh(given: CommonOptions, limit: number): boolean {
    const { subject, random } = this;
    const options = withSeed(given, random.below(SHORT_SEEDS));
    return this.attempt(options, weightedChooser(subject.engine, random, Infinity), limit);
  }

  private attempt(options: CommonOptions, choose: Chooser, limit: number): boolean {
    const { law, viewer } = this.best;
    if (limit < 0 || this.budget <= 0 || !('check' in law)) return false;
    this.budget -= SETUP_COST;
    const failure = walk(
      this.subject,
      options,
      (legal, scene) =>
        scene.actions.length < limit && this.budget > 0 ? choose(legal, scene) : undefined,
      (scene, legal) => {
        this.budget -= (1 + law.period) * effortOf(scene, legal);
        return tryLaw(law, scene, { random: this.random, viewer });
      },
    );
    if (failure?.law !== law) return false;
    this.best = failure;
    return true;
  }
}

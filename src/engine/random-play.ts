import { refuseRules } from '../base/fail';
import type { Random } from '../base/random';
import type { AnyAction, AnyPosition } from '../definition/erased';
import type { Engine } from './engine';
import { listActions } from './legality';
import { Lister } from './lister';
import { Offer } from './offer';
import type { TrickPlayer, TrickRunner } from './trick-kit';

const MAX_RETRIES = 64;
/** Before one action in this many, a seat picked at random may take an optional action. */
const INTERRUPTION_ODDS = 3;

interface PhaseOffers {
  readonly phase: string;
  readonly offers: readonly Offer[];
  readonly tricks: TrickPlayer | undefined;
}

/** Picks random legal actions, and lists them only when picking fails. */
export class RandomPlay {
  private readonly engine: Engine;
  private readonly random: Random;
  private readonly seeksRare: boolean;
  private readonly byPhase: readonly PhaseOffers[];
  private readonly hasTricks: boolean;
  /** Once an offer's ticket has been refused, this lists the tickets that are still in the draw. */
  private readonly left: number[];

  /**
   * With `seeksRare`, a type whose few legal actions hide among very many is played as often as any
   * other, at the cost of a search. Without, it is searched only when there is nothing else to play.
   */
  constructor(engine: Engine, random: Random, { seeksRare = false } = {}) {
    const all = engine.actionTypes.map((type) => new Offer(type.narrowed ?? type));
    const within = (phase: string): Offer[] =>
      all.filter(({ type }) => (type.phase ?? phase) === phase);
    this.engine = engine;
    this.random = random;
    this.seeksRare = seeksRare;
    this.byPhase = engine.schema.phases.map((phase) => {
      const offers = within(phase);
      const tricks = offers.find(({ type }) => type.tricks)?.type.tricks?.randomPlayer();
      return { phase, offers, tricks };
    });
    this.hasTricks = this.byPhase.some(({ tricks }) => tricks);
    this.left = [];
  }

  /** Which of the awaited players moves first. */
  nextPlayer(state: AnyPosition): number {
    const { activePlayers } = this.engine.rules;
    if (!activePlayers) return state.turn;
    const active = activePlayers(state);
    if (active.length === 0) refuseRules('rules.activePlayers', 'awaits nobody before the end');
    return active.length === 1 ? active[0] : this.random.pick(active);
  }

  /** Now and then, an optional action of any player whom `may` allows. */
  interruption(state: AnyPosition, may?: (player: number) => boolean): AnyAction | undefined {
    const { engine, random } = this;
    if (engine.optionalTypes.length === 0 || random.below(INTERRUPTION_ODDS) > 0) return undefined;
    const player = random.below(state.options.players);
    if (may?.(player) === false) return undefined;
    return this.attempt(
      this.offersIn(state).filter(({ type }) => type.optional),
      state,
      player,
    );
  }

  /** An action for a player who is awaited. */
  choose(state: AnyPosition, player: number): AnyAction {
    const action = this.attempt(this.offersIn(state), state, player);
    if (action) return action;
    const { actions } = listActions(this.engine, state, player);
    const rule = `leave player ${player} without a legal action in phase '${state.phase}'`;
    return actions.length > 0 ? this.random.pick(actions) : refuseRules('rules', rule);
  }

  /**
   * Plays the tricks of a `trickPlay`, as far as it can, and counts the cards. Elsewhere it does
   * nothing. It tells no voids, so it is only for a runner with no watcher.
   */
  playTricks(runner: TrickRunner): number {
    if (!this.hasTricks) return 0;
    return this.phaseOf(runner.state)?.tricks?.playTricks(runner, this.random) ?? 0;
  }

  /** A legal action of the offer's type, if it has one. */
  private seek(offer: Offer, state: AnyPosition, player: number): AnyAction | undefined {
    const { engine, random } = this;
    for (let retries = MAX_RETRIES; retries > 0; retries--) {
      const ticket = offer.weight > 1 ? random.below(offer.weight) : 0;
      const action = offer.take(ticket, state, player, random);
      if (action !== undefined) return action;
    }
    const lister = new Lister(engine, state, player);
    lister.list(offer.type);
    return lister.actions.length > 0 ? random.pick(lister.actions) : undefined;
  }

  private offersIn(state: AnyPosition): readonly Offer[] {
    return this.phaseOf(state)?.offers ?? [];
  }

  private phaseOf({ phase }: AnyPosition): PhaseOffers | undefined {
    const { byPhase } = this;
    for (let index = 0; index < byPhase.length; index++) {
      if (byPhase[index].phase === phase) return byPhase[index];
    }
    return undefined;
  }

  /**
   * Picks a type in proportion to the values listed for its first field, then each field in turn,
   * and starts again if that is refused. A range or subsets counts as one value.
   */
  private attempt(
    offers: readonly Offer[],
    state: AnyPosition,
    player: number,
  ): AnyAction | undefined {
    const { random, left } = this;
    let total = 0;
    for (let index = 0; index < offers.length; index++) total += offers[index].load(state, player);
    let thinned = false;
    let searched: Offer[] | undefined;
    for (let retries = MAX_RETRIES; retries > 0 && total > 0; ) {
      const drawn = total > 1 ? random.below(total) : 0;
      let ticket = thinned ? left[drawn] : drawn;
      let index = 0;
      while (ticket >= offers[index].weight) ticket -= offers[index++].weight;
      const offer = offers[index];
      const action = offer.take(ticket, state, player, random);
      if (action !== undefined) return action;
      if (this.seeksRare && offer.unlisted && !searched?.includes(offer)) {
        const rare = this.seek(offer, state, player);
        if (rare !== undefined) return rare;
        searched = [...(searched ?? []), offer];
      }
      if (!offer.exact) {
        retries--;
        continue;
      }
      if (!thinned) for (let ticket = 0; ticket < total; ticket++) left[ticket] = ticket;
      thinned = true;
      left[drawn] = left[--total];
    }
    return undefined;
  }
}

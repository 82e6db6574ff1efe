import type { Card } from './cards';
import type { AnyEvent, AnyOptions, AnyPosition, Engine } from './engine';
import { refuseRules } from './input';
import type { Result } from './result';
import { bySeat, seatsFrom } from './seats';
import type { Shuffler } from './shuffler';

export type Listener = (event: AnyEvent, state: AnyPosition) => void;

const NOTHING_KNOWN: readonly Card[] = Object.freeze([]);

function emptyHands(players: number): Card[][] {
  return bySeat(players, () => []);
}

/** The `Table` that rules are handed. With no listener, nothing is recorded. */
export class Croupier {
  declare readonly state: AnyPosition;
  declare private readonly engine: Engine;
  declare private readonly shuffler: Shuffler;
  declare private readonly listener: Listener | undefined;
  /** True from a game's setup until its first shuffle. */
  declare private inOrder: boolean;

  constructor(engine: Engine, state: AnyPosition, shuffler: Shuffler, listener?: Listener) {
    this.state = state;
    this.engine = engine;
    this.shuffler = shuffler;
    this.listener = listener;
    this.inOrder = false;
  }

  /** Sets up a game and makes its opening deal. */
  static open(
    engine: Engine,
    options: AnyOptions,
    shuffler: Shuffler,
    listener?: Listener,
  ): Croupier {
    const state = engine.layout.create(engine.rules.initial(options));
    state.options = options;
    state.moves = 0;
    state.phase = engine.schema.phases[0];
    state.turn = 0;
    state.known = bySeat(options.players, () => NOTHING_KNOWN);
    const table = new Croupier(engine, state, shuffler, listener);
    table.gather();
    table.inOrder = true;
    engine.rules.start(state, table);
    return table;
  }

  shuffle(cards?: readonly Card[]): void {
    const { state } = this;
    if (cards) state.stock.push(...cards);
    else this.gather();
    state.stock = this.shuffler.shuffle(state.stock);
    this.inOrder = false;
    for (let player = 0; player < state.known.length; player++) {
      const known = state.known[player];
      state.known[player] = cards
        ? known.filter((card) => !state.stock.includes(card))
        : NOTHING_KNOWN;
    }
    this.listener?.({ type: 'shuffled' }, state);
  }

  deal(count: number, players?: readonly number[]): void {
    const { hands, turn, options } = this.state;
    const order = players ?? seatsFrom(turn, options.players);
    for (let dealt = 0; dealt < count; dealt++) {
      for (let index = 0; index < order.length; index++) {
        const card = this.takeTopCard();
        hands[order[index]].push(card);
        this.announce('dealt', order[index], card);
      }
    }
    for (let index = 0; index < order.length; index++) this.engine.deck.sort(hands[order[index]]);
  }

  draw(player: number): Card {
    const card = this.takeTopCard();
    this.give(player, card);
    this.announce('drew', player, card);
    return card;
  }

  give(player: number, card: Card): void {
    this.engine.deck.insert(this.state.hands[player], card);
  }

  emit(event: AnyEvent): void {
    if (this.state.result !== null) refuseRules('table.emit', 'was called after table.end');
    this.listener?.(event, this.state);
  }

  end(result: Result): void {
    const { state, engine } = this;
    if (state.result !== null) refuseRules('table.end', 'was called twice');
    const { winners, scores, reason } = engine.rules.settleResult?.(state, result) ?? result;
    state.phase = 'over';
    state.result = { winners: [...winners].sort((a, b) => a - b), scores: [...scores], reason };
    this.listener?.({ type: 'ended', ...state.result }, state);
  }

  private gather(): void {
    const { state, engine } = this;
    const { players } = state.options;
    state.hands = emptyHands(players);
    for (const { name, shared } of engine.layout.piles) {
      state[name] = shared ? [] : emptyHands(players);
    }
    state.stock = engine.deck.cards.slice();
  }

  private takeTopCard(): Card {
    if (this.inOrder) refuseRules('stock', 'is dealt from before table.shuffle');
    return this.state.stock.pop() ?? refuseRules('stock', 'is empty, but a card is taken from it');
  }

  private announce(type: 'dealt' | 'drew', player: number, card: Card): void {
    this.listener?.(
      { type, player, card, from: { zone: 'stock' }, to: { zone: 'hand', player } },
      this.state,
    );
  }
}

// Runs the rules once more, and records all that they could have learnt of what is hidden: the cards
// and secrets that they read, and the values that the table handed them. Only `undo` and `rewind`
// come here, so play itself pays nothing for it.
import { type Audience, audienceOf, covers, everyone, NOBODY, only } from '../base/audience';
import { thaw } from '../base/json';
import { Stream } from '../base/random';
import type { Card } from '../cards/cards';
import type { Pile } from '../cards/layout';
import type { AnyTable } from '../definition/erased';
import type { Selection } from '../definition/table';
import type { Engine } from '../engine/engine';
import { activePlayers } from '../engine/legality';
import { Runner } from '../engine/runner';
import { shownTo } from '../engine/sight';
import { asListOf, facesOf, pileOf } from '../engine/workspace';
import { chanceOf, type StoredState } from '../storage/state';
import type { AnyHostEvent } from '../views/events';
import { Knowledge, type Listeners } from '../views/knowledge';

/** A value that the table gave the rules: a drawn card, or a roll. */
export interface HandedValue {
  /** It could have been any of this many. */
  readonly possibilities: number;
  /** Who knew it without being told by the rules. */
  readonly knownTo: Audience;
}

export interface TraceSettings extends Listeners {
  /** The player who acts. */
  readonly player: number;
  /** Hands the rules this possibility, by its number, in place of the true value. */
  readonly pretend?: number;
}

/** A list that reports each item that is read from it. Its length is public, and goes unreported. */
function reportingList<Item>(list: Item[], report: (index: number) => void): Item[] {
  function note(key: string | symbol): void {
    if (typeof key === 'string' && Number(key) in list) report(Number(key));
  }
  return new Proxy(list, {
    get(target, key) {
      note(key);
      return Reflect.get(target, key);
    },
    getOwnPropertyDescriptor(target, key) {
      note(key);
      return Reflect.getOwnPropertyDescriptor(target, key);
    },
  });
}

export class Trace {
  readonly runner: Runner;
  readonly events: AnyHostEvent[] = [];
  readonly handed: HandedValue[] = [];
  /** The players who did not know some card or secret that the rules read. */
  unaware: Audience = NOBODY;
  /** Whether the rules read anything that a spectator did not know. */
  readHidden = false;
  private readonly knowledge: Knowledge;
  private readonly settings: TraceSettings;
  private readonly all: Audience;
  /** False while the library reads the piles for its own work, which the rules learn nothing from. */
  private rulesAreRunning = false;

  constructor(engine: Engine, state: StoredState, settings: TraceSettings) {
    const { options } = state.position;
    this.settings = settings;
    this.all = everyone(options.players);
    this.runner = new Runner(this.withTracedHooks(engine), options, chanceOf(state));
    const { runner } = this;
    runner.resume(state.position);
    this.knowledge = new Knowledge(runner, state);
    this.knowledge.listeners = {
      ...settings,
      event: (event) => {
        this.events.push(event);
        settings.event?.(event);
      },
    };
    runner.watcher = this.knowledge;
    runner.table = this.tracedTable(runner.table);
    for (const pile of runner.layout.piles) {
      const report = (at: number): void => this.readCard(pile, at);
      runner.lists[pile.id] = asListOf(pile, reportingList(runner.lists[pile.id], report));
    }
    runner.layout.arrange(runner.lists, runner.state);
    for (const name of engine.secrets) {
      const report = (owner: number): void => this.readSecret(name, owner);
      runner.state[name] = reportingList(runner.state[name] as unknown[], report);
    }
  }

  /** Runs the rules, and gives what they leave in plain sight. */
  run(act: (runner: Runner) => void): unknown {
    const { runner, knowledge } = this;
    const { engine, state } = runner;
    const look = knowledge.look.bind(knowledge);
    knowledge.look = () => this.asLibrary(look);
    return this.asRules(() => {
      act(runner);
      // A pile that was put in a field without being read is read here.
      const fields = engine.publicFields.map((field) => state[field]);
      return thaw([state.phase, state.turn, state.result, activePlayers(engine, state), fields]);
    });
  }

  /** Who sees the whole pile now. */
  sightOf(pile: Pile): Audience {
    return this.knowledge.sight[pile.id];
  }

  private during<Value>(rulesAreRunning: boolean, work: () => Value): Value {
    const before = this.rulesAreRunning;
    this.rulesAreRunning = rulesAreRunning;
    try {
      return work();
    } finally {
      this.rulesAreRunning = before;
    }
  }

  private asRules<Value>(work: () => Value): Value {
    return this.during(true, work);
  }

  private asLibrary<Value>(work: () => Value): Value {
    return this.during(false, work);
  }

  private seeing(pile: Pile, at: number): Audience {
    return facesOf(this.runner, pile)?.[at] ? this.all : this.sightOf(pile);
  }

  private readCard(pile: Pile, at: number): void {
    if (!this.rulesAreRunning) return;
    const seeing = this.seeing(pile, at);
    const size = this.runner.lists[pile.id].length;
    const remembers = this.knowledge.memory.map((records) => {
      const here = records.filter(({ places }) => places.length === 1 && places[0] === pile.place);
      // In a sorted pile, any card that is not known may shift the others.
      return pile.sorted ? here.length === size : here.some(({ position }) => position === at);
    });
    const spectatorRemembers = remembers.pop();
    if (seeing === this.all || spectatorRemembers) return;
    this.readHidden = true;
    const remembering = audienceOf(remembers.flatMap((does, seat) => (does ? seat : [])));
    this.unaware |= this.all & ~(seeing | remembering);
  }

  private readSecret(name: string, owner: number): void {
    const seeing = audienceOf(shownTo(this.runner.state, name)[owner]);
    // Nobody sees a secret that is not set, and everyone knows that it is not.
    if (!this.rulesAreRunning || seeing === NOBODY || seeing === this.all) return;
    this.readHidden = true;
    this.unaware |= this.all & ~seeing;
  }

  /** The library calls `sees` in the midst of its own work. */
  private withTracedHooks(engine: Engine): Engine {
    const { sees } = engine.rules;
    if (!sees) return engine;
    const traced: typeof sees = (...given) => this.asRules(() => sees(...given));
    return { ...engine, rules: { ...engine.rules, sees: traced } };
  }

  /**
   * A copy of a selection, which may itself be a pile. To find a named card in a pile is to read
   * the pile, as it shows that the card lay there, and where. A player's own choice is no such search.
   */
  private traceSelection(selection: Selection, list: readonly Card[]): Selection {
    if (selection === list) return selection;
    const pile = pileOf(this.runner, list);
    const { player } = this.settings;
    const isOwn =
      pile.place.player === player &&
      covers(this.sightOf(pile), only(player, this.runner.layout.players));
    const isNamed = typeof selection !== 'object' || Array.isArray(selection);
    if (isNamed && !isOwn) {
      for (let at = 0; at < list.length; at++) this.readCard(pile, at);
    }
    return thaw(selection);
  }

  private traceDraw(table: AnyTable, player: number): Card {
    const { layout, lists, engine } = this.runner;
    const sawTop = this.seeing(layout.stock, lists[layout.stock.id].length - 1);
    const card = this.asLibrary(() => table.draw(player));
    const { kinds } = engine.deck;
    const knownTo = sawTop | this.sightOf(layout.piles[player]);
    if (knownTo === this.all) return card;
    this.handed.push({ possibilities: kinds.length, knownTo });
    const { pretend } = this.settings;
    return pretend === undefined ? card : kinds[pretend];
  }

  private tracedRandom(table: AnyTable): AnyTable['random'] {
    const random = new Stream(() => 0);
    // Every other method of a stream draws through `below`.
    random.below = (limit) => {
      this.handed.push({ possibilities: limit, knownTo: NOBODY });
      return this.settings.pretend ?? table.random.below(limit);
    };
    return random;
  }

  /**
   * The table, with its own reading of the piles left out of the record. What else it is given, such
   * as an event, is copied first, which reads any pile within it. The other methods read no piles.
   */
  private tracedTable(table: AnyTable): AnyTable {
    const quietly =
      <Given extends unknown[]>(method: (...given: Given) => void) =>
      (...given: Given): void =>
        this.asLibrary(() => method(...given));
    const select = this.traceSelection.bind(this);
    const traceTest = (part: unknown): unknown =>
      typeof part === 'function' ? (card: Card) => this.asRules(() => part(card)) : thaw(part);
    return {
      ...table,
      shuffle: quietly(table.shuffle),
      deal: (count, players, piles) => quietly(table.deal)(count, thaw(players), piles),
      draw: (player) => this.traceDraw(table, player),
      move: (cards, from, to, event) =>
        quietly(table.move)(select(cards, from), from, to, thaw(event)),
      moveAll: (from, to, event) => quietly(table.moveAll)(from, to, thaw(event)),
      swap: (a, b, event) => quietly(table.swap)(a, b, thaw(event)),
      exchange: (piles, event) => quietly(table.exchange)(piles, thaw(event)),
      reveal: (cards, pile, seats, event) =>
        quietly(table.reveal)(select(cards, pile), pile, thaw(seats), thaw(event)),
      turnUp: (cards, pile, event) => quietly(table.turnUp)(select(cards, pile), pile, thaw(event)),
      tell(pile, fact, seats) {
        const parts = Object.entries(fact).map(([key, part]) => [key, traceTest(part)]);
        quietly(table.tell)(pile, Object.fromEntries(parts), thaw(seats));
      },
      revealSecret: quietly(table.revealSecret),
      random: this.tracedRandom(table),
    };
  }
}

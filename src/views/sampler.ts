import { refuseInput } from '../base/fail';
import { inconsistent } from '../base/faults';
import { mapList, thaw } from '../base/json';
import { quickRandom, type Random } from '../base/random';
import { type Card, without } from '../cards/cards';
import type { Layout } from '../cards/layout';
import type { AnyPosition, AnyView } from '../definition/erased';
import type { Engine } from '../engine/engine';
import { blankPosition } from '../engine/positions';
import { shownTo } from '../engine/sight';
import { DealFinder } from './deal-finder';

const MAX_DEALS = 1_000;

export function refuseView(rule: string): never {
  refuseInput('invalid-view', inconsistent('', rule));
}

/** The name of the first of these facts that fails. On a tampered state one may throw, and so fail. */
export function firstBroken(
  facts: Engine['invariants'] = {},
  state: AnyPosition,
): string | undefined {
  return Object.keys(facts).find((name) => {
    try {
      return !facts[name](state);
    } catch {
      return true;
    }
  });
}

/** Makes the positions that a view could have come from. They share its fields, so copy to change. */
export class Sampler {
  protected readonly engine: Engine;
  private readonly layout: Layout;
  private readonly view: AnyView;
  private readonly shown: readonly (Card | null)[][];
  private readonly unseen: readonly Card[];
  /** The public part of every position. */
  private readonly base: AnyPosition;
  private finder: DealFinder | undefined;

  constructor(engine: Engine, view: AnyView) {
    if (view.activePlayers.length === 0 && !view.result) {
      refuseView('is a frame from the middle of an action');
    }
    this.engine = engine;
    this.layout = engine.layoutFor(view.options);
    this.view = view;
    this.shown = this.layout.listsIn<Card | null>(view).map((list) => [...list]);
    this.unseen = without(engine.deck.cards, ([] as unknown[]).concat(...this.shown));
    this.base = blankPosition(engine, view.options);
    for (const key in this.base) this.base[key] = view[key];
    this.finder = undefined;
  }

  /**
   * A position that is good enough to judge the viewer's actions in. Its hidden cards are in no
   * particular order.
   */
  example(): AnyPosition {
    const unseen = [...this.unseen];
    const lists = mapList(this.shown, (list) => list.map((card) => card ?? (unseen.pop() as Card)));
    return this.positionWith(lists, this.engine.secrets.length > 0 ? quickRandom(0) : undefined);
  }

  /** A position with the unseen cards dealt at random, within what the viewer knows and `mayHold`. */
  deal(random: Random): AnyPosition {
    this.finder ??= new DealFinder(this.engine, this.layout, this.view, this.unseen);
    const lists = mapList(this.shown, (list) => [...list]) as Card[][];
    if (!this.finder.solve(lists, random)) refuseView('fits no deal of the cards that it hides');
    return this.positionWith(lists, random);
  }

  /** `deal`, until the invariants hold too. */
  sample(random: Random, invariants: Engine['invariants'] = this.engine.invariants): AnyPosition {
    for (let deals = 1; ; deals++) {
      const position = this.deal(random);
      const broken = firstBroken(invariants, position);
      if (broken === undefined) return position;
      if (deals === MAX_DEALS) refuseView(`breaks the rule that ${broken}, in ${deals} deals`);
    }
  }

  private positionWith(lists: Card[][], random: Random | undefined): AnyPosition {
    const { engine, layout, view } = this;
    const position = { ...this.base };
    for (const { id, sorted } of layout.piles) if (sorted) engine.deck.sort(lists[id]);
    layout.arrange(lists, position);
    if (!random || engine.secrets.length === 0) return position;

    const imagined = { ...view };
    for (const name of engine.secrets) {
      const values = [...(view[name] as unknown[])];
      position[name] = imagined[name] = values;
      for (const [owner, seats] of shownTo(view, name).entries()) {
        if (seats.length === 0 || values[owner] !== null) continue;
        values[owner] = thaw(engine.rules.imagine?.[name](imagined, owner, random));
      }
    }
    return position;
  }
}

import { assignCards } from './assignment';
import { auditCore, auditInvariants } from './audit';
import type { Card } from './cards';
import type { AnyPosition, AnyView, Engine } from './engine';
import { inconsistent, type WordedFault } from './faults';
import { refuseInput } from './input';
import { quickRandom, type Random } from './random';
import { bySeat } from './seats';
import { isOwnView } from './view';
import { holdings, sees, visibleCards } from './visibility';

/** A hidden card's place: which hand or pile, in the order of `holdings`, and where in it. */
interface Gap {
  readonly holding: number;
  readonly index: number;
}

function refuseView(rule: string): never {
  refuseInput('invalid-view', inconsistent('', rule));
}

/** The positions that a view could have come from. */
export class Worlds {
  /** One of them, with the unseen cards in no likely order. Not to be changed. */
  declare readonly example: AnyPosition;
  declare private readonly engine: Engine;
  declare private readonly view: AnyView;
  declare private readonly unseen: readonly Card[];
  declare private readonly gaps: readonly Gap[];
  declare private constraints: ReturnType<Worlds['readConstraints']> | undefined;

  /** Throws `invalid-view` if the view does not add up. A trusted one is checked only lightly. */
  constructor(engine: Engine, view: AnyView, trusted: boolean = isOwnView(engine, view)) {
    const { viewer, options } = view;
    if (view.activePlayers.length === 0 && !view.result) {
      refuseView('is a frame from the middle of an action');
    }
    const known = bySeat(options.players, (): Card[] => []);
    const example = engine.layout.create(view);
    example.known = known;
    const all = holdings<Card | null>(engine, example);
    const seen = new Set<Card | null>(engine.rules.faceUp(example));
    const gaps: Gap[] = [];
    all.forEach(({ cards }, holding) => {
      for (let index = 0; index < cards.length; index++) {
        if (cards[index] === null) gaps.push({ holding, index });
        else seen.add(cards[index]);
      }
    });
    this.engine = engine;
    this.view = view;
    this.example = example;
    this.gaps = gaps;
    this.unseen = engine.deck.cards.filter((card) => !seen.has(card));
    if (this.unseen.length !== gaps.length + view.stockCount) {
      refuseView('does not account for each card once');
    }
    if (viewer !== 'spectator' && viewer >= options.players) refuseView('has no such viewer');

    const shown = all.map(({ cards }) => cards.filter((card) => card !== null));
    this.fill(example, gaps, [...this.unseen]);
    const fault = trusted ? undefined : auditCore(engine, example);
    if (fault) refuseInput('invalid-view', fault);

    // What the viewer sees although the rules would hide it, they must have been shown.
    for (const player of viewer === 'spectator' ? known.keys() : [viewer]) {
      known[player].push(
        ...shown.flatMap((cards, holding) =>
          cards.filter((card) => !sees(engine, example, player, all[holding].place, card)),
        ),
      );
    }
    // Cards that are always shown, and invariants about hidden cards, call for a proper deal.
    const broken = (): WordedFault | undefined =>
      trusted ? undefined : auditInvariants(engine, this.example);
    if (visibleCards(engine, example, viewer).length === seen.size && !broken()) return;
    try {
      this.example = this.deal(quickRandom(0));
    } catch (error) {
      // mayHold may well fail on a view that breaks an invariant, which is then the better reason.
      if (!broken()) throw error;
    }
    const remaining = broken();
    if (remaining) refuseInput('invalid-view', remaining);
  }

  /** A position for playouts, with the unseen cards dealt at random, within what play has shown. */
  deal(random: Random): AnyPosition {
    this.constraints ??= this.readConstraints();
    const { gaps, candidates } = this.constraints;
    const { engine, view, example } = this;
    const position = engine.layout.playoutCopy(example);
    engine.layout.copyHoldings(view, position);
    if (candidates.length === 0) {
      return this.fill(position, gaps, random.shuffle([...this.unseen]));
    }
    const slots =
      assignCards(candidates, random) ?? refuseView('fits no deal of the cards that it hides');
    const cards = random.shuffle(this.unseen.filter((card) => !slots.has(card)));
    const placed = candidates.map((): Card => 0);
    for (const [card, slot] of slots) placed[slot] = card;
    return this.fill(position, gaps, cards.concat(placed.reverse()));
  }

  /** Fills the gaps from the end of `cards`, and makes the rest the stock. */
  private fill(position: AnyPosition, gaps: readonly Gap[], cards: Card[]): AnyPosition {
    const all = holdings(this.engine, position);
    for (const { holding, index } of gaps) all[holding].cards[index] = cards.pop() as Card;
    for (const hand of position.hands) this.engine.deck.sort(hand);
    position.stock = cards;
    return position;
  }

  /** The gaps, the most constrained first, and the cards that could be in each constrained one. */
  private readConstraints(): { gaps: Gap[]; candidates: (readonly Card[])[] } {
    const { engine, view, unseen, example } = this;
    const hidden = holdings(engine, example).map(({ place }) =>
      unseen.filter((card) => !sees(engine, example, view.viewer, place, card)),
    );
    const tests = view.hands.map((hand, player) =>
      hand.includes(null) ? engine.rules.mayHold?.(view, player) : undefined,
    );
    const slots = this.gaps.map((gap) => {
      const own = tests[gap.holding];
      const test = Array.isArray(own)
        ? own[gap.index - view.hands[gap.holding].indexOf(null)]
        : own;
      const cards = hidden[gap.holding];
      return { gap, cards: test ? cards.filter((card) => test(card)) : cards };
    });
    slots.sort((a, b) => a.cards.length - b.cards.length);
    return {
      gaps: slots.map(({ gap }) => gap),
      candidates: slots.map(({ cards }) => cards).filter(({ length }) => length < unseen.length),
    };
  }
}

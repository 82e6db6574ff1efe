import type { Pile } from '../../cards/layout';
import type { AnyOptions } from '../../definition/erased';
import type { Engine } from '../../engine/engine';
import { CardTraits } from './card-traits';
import { Deadwood } from './deadwood';
import { Description } from './description';
import { FieldFeatures } from './field-features';
import { key, key3, keyOfText, tags } from './keys';
import { Observation } from './observation';
import { Standings } from './standings';
import { Words } from './words';

const TAG = /* @__PURE__ */ tags('trump', 'besideTrumps');

/** A game that does without the trick kit still has the word in its schema. */
function speaksOfTricks({ schema, pileKinds }: Engine): boolean {
  const names = Object.keys({ ...schema.fields, ...schema.events });
  return /trick/i.test([...names, ...pileKinds.map(({ name, zone }) => name + zone)].join());
}

function playsSeveralCards({ actionTypes }: Engine): boolean {
  return actionTypes.some(({ fields }) => fields.some((field) => /cards$/i.test(field)));
}

/** All that features are read from, and the description that they are written to. */
export class Scene {
  readonly traits: CardTraits;
  readonly words: Words;
  readonly seen: Observation;
  readonly fields: FieldFeatures;
  readonly standings: Standings;
  readonly deadwood: Deadwood;
  readonly out = new Description();
  readonly hasTricks: boolean;
  /** Whether it has nothing but tricks of single cards, so that melds and building are not looked for. */
  readonly isTrickGame: boolean;
  /** Whether each action has a feature for this very situation, which only pays in a small game. */
  byHeart = true;
  /** One key for all that the player knows, if `byHeart`. */
  situation = 0;
  /** Piles of the table, and the player's own besides their hand, on which a card might be built. */
  nearby: Pile[] = [];
  /** For each name among the open piles of those: its key, and how many cards of each suit it has. */
  builds: { readonly name: number; readonly bySuit: number[] }[] = [];
  /** By pile. */
  private readonly names: readonly number[];

  constructor(engine: Engine, options: AnyOptions) {
    const layout = engine.layoutFor(options);
    this.traits = new CardTraits(engine.deck);
    this.words = new Words(engine.deck, this.traits);
    this.seen = new Observation(engine, layout, this.traits);
    this.fields = new FieldFeatures(engine, this.seen, this.words, this.out);
    this.standings = new Standings(engine, this.seen);
    this.deadwood = new Deadwood(this.seen);
    const usesKit = engine.actionTypes.some(({ tricks }) => tricks);
    this.hasTricks = usesKit || speaksOfTricks(engine);
    this.isTrickGame = usesKit || (this.hasTricks && !playsSeveralCards(engine));
    this.names = layout.piles.map(({ name }) => keyOfText(name));
  }

  /** A pile by its name and its owner's place. The piles of a row are alike. */
  pileKey({ id, place }: Pile): number {
    const name = this.names[id];
    return place.player === undefined ? name : key(name, this.seen.seatOf(place.player));
  }

  /** A card's suit: by its name, or where there are trumps only by whether it is one. */
  suitKey(card: number): number {
    const { standings, traits } = this;
    if (standings.trumps < 0) return traits.suit[card];
    return standings.isTrump(card) ? TAG.trump : TAG.besideTrumps;
  }

  /** A card as itself, or where there are trumps by its rank and how its suit stands to them. */
  cardKey(card: number): number {
    const { standings, traits } = this;
    const { order, trumps } = standings;
    if (trumps < 0) return card;
    const trumpSuit = traits.suit[order.suits[trumps][0]];
    return key3(
      this.suitKey(card),
      traits.relation(traits.suit[card], trumpSuit),
      traits.rank[card],
    );
  }
}

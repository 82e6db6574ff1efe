import { freeze } from 'immer';
import { type DefinedGame, defineGame, type State, type TypesIn } from '../../index';
import { readDeck, type TrumpsDeck } from './deck';
import { europeanRegions } from './european-regions';
import { Ranking } from './facts';
import { createHints } from './hints';
import { createInvariants } from './invariants';
import { migrations } from './migrations';
import { createRules } from './rules';
import { createSchema, type TrumpsSchema } from './schema';

export type { TrumpsDeck } from './deck';

/** Trumps with one deck. */
export interface TrumpsGame<Deck extends TrumpsDeck = TrumpsDeck>
  extends DefinedGame<TrumpsSchema> {
  /** A frozen copy of the deck, for showing cards: views name them by number only. */
  readonly deck: Deck;
}

function gameFor<Deck extends TrumpsDeck>(valid: Deck): TrumpsGame<Deck> {
  const deck = freeze(valid, true);
  const ranking = new Ranking(deck);
  return {
    ...defineGame({
      schema: createSchema(deck),
      rules: createRules(ranking),
      invariants: createInvariants(ranking),
      hints: createHints(ranking),
      migrations,
    }),
    deck,
  };
}

/** Trumps for a deck of 4 to 1,000 cards and 1 to 50 categories. Throws `invalid-deck`. */
export function createTrumps<Deck extends TrumpsDeck>(deck: Deck): TrumpsGame<Deck> {
  return gameFor(readDeck(deck) as Deck);
}

/** Trumps with the built-in deck of 52 European regions: call a category, and the best wins. */
export const trumps: TrumpsGame = /* @__PURE__ */ gameFor(/* @__PURE__ */ europeanRegions());

type Types = TypesIn<TrumpsSchema>;

/** A card's `number` in its deck. */
export type TrumpsCard = Types['card'];
/** What `setup` takes. Only `players` is required: 2 to 10, by variant. */
export type TrumpsOptions = Types['options'];
/** What `reduce` takes. */
export type TrumpsAction = Types['action'];
/** The whole truth, for the host alone. */
export type TrumpsState = State<Types>;
/** What one viewer may know. */
export type TrumpsView = Types['view'];
/** Something that happened, as one viewer may know it. */
export type TrumpsEvent = Types['event'];
/** Why an action was refused. */
export type TrumpsError = Types['error'];
/** How a game ended. */
export type TrumpsResult = Types['result'];

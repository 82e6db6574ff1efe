import { freeze } from 'immer';
import { assembleGame, type DefinedGame, type State, type TypesIn } from '../../built-in';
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
  extends DefinedGame<TrumpsSchema, TrumpsTypes> {
  /** A frozen copy of the deck, for showing cards: views name them by number only. */
  readonly deck: Deck;
}

function gameFor<Deck extends TrumpsDeck>(valid: Deck): TrumpsGame<Deck> {
  const deck = freeze(valid, true);
  const ranking = new Ranking(deck);
  return {
    ...assembleGame({
      schema: createSchema(deck),
      rules: createRules(ranking),
      invariants: createInvariants(ranking),
      hints: createHints(ranking),
      migrations,
    }),
    deck,
  } as TrumpsGame<Deck>;
}

/** Trumps for a deck of 4 to 1,000 cards and 1 to 50 categories. Throws `invalid-deck`. */
export function createTrumps<Deck extends TrumpsDeck>(deck: Deck): TrumpsGame<Deck> {
  return gameFor(readDeck(deck) as Deck);
}

/** Trumps with the built-in deck of 52 European regions: call a category, and the best wins. */
export const trumps: TrumpsGame = /* @__PURE__ */ gameFor(/* @__PURE__ */ europeanRegions());

type Types = TypesIn<TrumpsSchema, 'moved' | 'swapped' | 'earlier', 'hand'>;

// `Omit` and `Exclude` make new types, which an editor then shows by these names.
type TrumpsTypes = {
  id: Types['id'];
  card: TrumpsCard;
  options: TrumpsOptions;
  action: TrumpsAction;
  view: TrumpsView;
  event: TrumpsEvent;
  rawEvent: Types['rawEvent'];
  error: TrumpsError;
  result: TrumpsResult;
};

/** A card's `number` in its deck. */
export type TrumpsCard = Types['card'];
/** What `setup` takes. Only `players` is required: 2 to 10, by variant. */
export type TrumpsOptions = Omit<Types['options'], never>;
/** What `reduce` takes. */
export type TrumpsAction = Exclude<Types['action'], never>;
/** The whole truth, for the host alone. */
export type TrumpsState = State<TrumpsTypes>;
/** What one viewer may know. */
export type TrumpsView = Omit<Types['view'], never>;
/** Something that happened, as one viewer may know it. */
export type TrumpsEvent = Exclude<Types['event'], never>;
/** Why an action was refused. */
export type TrumpsError = Exclude<Types['error'], never>;
/** How a game ended. */
export type TrumpsResult = Omit<Types['result'], never>;

import { assembleGame, type DefinedGame, type State, type TypesIn } from '../../built-in';
import { hints } from './hints';
import { invariants } from './invariants';
import { migrations } from './migrations';
import { rules } from './rules';
import { schema, type Whist22Schema } from './schema';

/** Whist 22, also called Tarot Africain: exact bidding with 22 cards, for 2 to 7 players. */
export const whist22: Whist22Game = assembleGame({
  schema,
  rules,
  invariants,
  hints,
  migrations,
}) as Whist22Game;

type Whist22Game = DefinedGame<Whist22Schema, Whist22Types>;
type Types = TypesIn<Whist22Schema, 'moved' | 'swapped' | 'revealed', 'hand'>;

// `Omit` and `Exclude` make new types, which an editor then shows by these names.
type Whist22Types = {
  id: Types['id'];
  card: Whist22Card;
  options: Whist22Options;
  action: Whist22Action;
  view: Whist22View;
  event: Whist22Event;
  rawEvent: Types['rawEvent'];
  error: Whist22Error;
  result: Whist22Result;
};

/** A number from 1 to 21, or `'joker'`. */
export type Whist22Card = Exclude<Types['card'], never>;
/** What `setup` takes. Only `players` is required: 2 to 7. */
export type Whist22Options = Omit<Types['options'], never>;
/** What `reduce` takes. */
export type Whist22Action = Exclude<Types['action'], never>;
/** The whole truth, for the host alone. */
export type Whist22State = State<Whist22Types>;
/** What one viewer may know. */
export type Whist22View = Omit<Types['view'], never>;
/** Something that happened, as one viewer may know it. */
export type Whist22Event = Exclude<Types['event'], never>;
/** Why an action was refused. */
export type Whist22Error = Exclude<Types['error'], never>;
/** How a game ended. */
export type Whist22Result = Omit<Types['result'], never>;

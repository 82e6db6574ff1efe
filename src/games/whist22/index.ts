import { type DefinedGame, defineGame, type State, type TypesIn } from '../../index';
import { hints } from './hints';
import { invariants } from './invariants';
import { migrations } from './migrations';
import { rules } from './rules';
import { schema, type Whist22Schema } from './schema';

/** Whist 22, also called Tarot Africain: exact bidding with 22 cards, for 2 to 7 players. */
export const whist22: DefinedGame<Whist22Schema> = defineGame({
  schema,
  rules,
  invariants,
  hints,
  migrations,
});

type Types = TypesIn<Whist22Schema>;

/** A number from 1 to 21, or `'joker'`. */
export type Whist22Card = Types['card'];
/** What `setup` takes. Only `players` is required: 2 to 7. */
export type Whist22Options = Types['options'];
/** What `reduce` takes. */
export type Whist22Action = Types['action'];
/** The whole truth, for the host alone. */
export type Whist22State = State<Types>;
/** What one viewer may know. */
export type Whist22View = Types['view'];
/** Something that happened, as one viewer may know it. */
export type Whist22Event = Types['event'];
/** Why an action was refused. */
export type Whist22Error = Types['error'];
/** How a game ended. */
export type Whist22Result = Types['result'];

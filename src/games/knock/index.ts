import { type DefinedGame, defineGame, type State, type TypesIn } from '../../index';
import { hints } from './hints';
import { invariants } from './invariants';
import { rules } from './rules';
import { type KnockSchema, schema } from './schema';

/** Knock: shed your cards, or knock when you hold the fewest. For 2 to 8 players. */
export const knock: DefinedGame<KnockSchema> = defineGame({
  schema,
  rules,
  invariants,
  hints,
  // Version 2 changed only the deals of a seed.
  migrations: { 2: {} },
});

type Types = TypesIn<KnockSchema>;

/** Rank, then suit, as in `'TH'`. */
export type KnockCard = Types['card'];
/** What `setup` takes. Only `players` is required: 2 to 8. */
export type KnockOptions = Types['options'];
/** What `reduce` takes. */
export type KnockAction = Types['action'];
/** The whole truth, for the host alone. */
export type KnockState = State<Types>;
/** What one viewer may know. */
export type KnockView = Types['view'];
/** Something that happened, as one viewer may know it. */
export type KnockEvent = Types['event'];
/** Why an action was refused. */
export type KnockError = Types['error'];
/** How a game ended. */
export type KnockResult = Types['result'];

import { assembleGame, type DefinedGame, type State, type TypesIn } from '../../built-in';
import { hints } from './hints';
import { invariants } from './invariants';
import { rules } from './rules';
import { type KnockSchema, schema } from './schema';

/** Knock: shed your cards, or knock when you hold the fewest. For 2 to 8 players. */
export const knock: KnockGame = assembleGame({
  schema,
  rules,
  invariants,
  hints,
  // Version 2 changed only the deals of a seed.
  migrations: { 2: {} },
}) as KnockGame;

type KnockGame = DefinedGame<KnockSchema, KnockTypes>;
type Types = TypesIn<KnockSchema, 'moved' | 'swapped', 'hand'>;

// `Omit` and `Exclude` make new types, which an editor then shows by these names.
type KnockTypes = {
  id: Types['id'];
  card: KnockCard;
  options: KnockOptions;
  action: KnockAction;
  view: KnockView;
  event: KnockEvent;
  rawEvent: Types['rawEvent'];
  error: KnockError;
  result: KnockResult;
};

/** Rank, then suit, as in `'TH'`. */
export type KnockCard = Types['card'];
/** What `setup` takes. Only `players` is required: 2 to 8. */
export type KnockOptions = Omit<Types['options'], never>;
/** What `reduce` takes. */
export type KnockAction = Exclude<Types['action'], never>;
/** The whole truth, for the host alone. */
export type KnockState = State<KnockTypes>;
/** What one viewer may know. */
export type KnockView = Omit<Types['view'], never>;
/** Something that happened, as one viewer may know it. */
export type KnockEvent = Exclude<Types['event'], never>;
/** Why an action was refused. */
export type KnockError = Exclude<Types['error'], never>;
/** How a game ended. */
export type KnockResult = Omit<Types['result'], never>;

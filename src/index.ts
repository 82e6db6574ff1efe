export { type Card, cardsSchema, combinations, removeCard } from './core/cards';
export type { DefinedGame } from './core/create-game';
export { defineGame } from './core/define-game';
export { type CoreError, type Fault, type PlainError, RuleError } from './core/errors';
export type {
  BaseAction,
  BaseView,
  CommonOptions,
  Frame,
  Game,
  GameTypes,
  HostEvent,
  Outcome,
  State,
  TypesOf,
} from './core/game';
export type { Position, TypesIn } from './core/infer';
export type { Random, Seed } from './core/random';
export type { Result } from './core/result';
export type {
  ActionRule,
  Definition,
  Hints,
  Invariants,
  Refusal,
  Rules,
  Table,
} from './core/rules';
export type { Place, Schema } from './core/schema';
export { bySeat, highestSeats, nextSeat, seatsFrom, type Viewer } from './core/seats';
export {
  RANKS,
  type Rank,
  rankOf,
  type StandardCard,
  SUITS,
  type Suit,
  standardDeck,
  suitOf,
} from './core/standard-deck';
export { type Store, toReducer } from './core/to-reducer';
export { placeSchema, seatSchema } from './core/validators';
export { type Feed, feed } from './match/feed';
export { createMatch, type Match } from './match/match';
export { stateAt } from './match/replay';
export { rewind } from './match/rewind';
export { loadMatch, saveMatch } from './match/save';
export { type Submission, submit } from './match/submit';

export { type CoreError, type Fault, type PlainError, RuleError } from './base/errors';
export type { WordedFault } from './base/faults';
export { readInput } from './base/input';
export { isEqual } from './base/json';
export type { Seed } from './base/keys';
export type { Names } from './base/messages';
export type { Random } from './base/random';
export { checkFirstPlayer, integerFrom, outsideRange, seatSchema } from './base/ranges';
export { type Result, sum, winShare } from './base/result';
export { bySeat, highestSeats, lowestSeats, nextSeat, seatsFrom, type Viewer } from './base/seats';
export { type Card, cardsSchema, combinations, permutations } from './cards/cards';
export { couldBe } from './cards/could-be';
export type { PileDefinition, Place, Remembered, ToldFact } from './cards/piles';
export { ranksIn, setIn } from './cards/ranks';
export {
  heightOf,
  RANKS,
  type Rank,
  rankOf,
  type StandardCard,
  SUITS,
  type Suit,
  standardDeck,
  suitOf,
  trickWinner,
} from './cards/standard-deck';
export { type Choices, type Range, range, type Subsets, subsets } from './definition/choices';
export type {
  BaseAction,
  BaseView,
  CommonOptions,
  NextChoice,
  StackedShuffle,
} from './definition/common';
export type { CouldBe, Hints } from './definition/hints';
export type { Position } from './definition/infer';
export type { TypesIn } from './definition/infer-events';
export type { Migration, Migrations } from './definition/migrations';
export type {
  ActionRule,
  CardTest,
  Definition,
  Invariants,
  Refusal,
  Rules,
} from './definition/rules';
export type { Schema } from './definition/schema';
export type { CardSet, Destination, Fact, Selection, Spot, Table } from './definition/table';
export type { Duty, Play, Trick, TrickOrder, TrickRules, WonTrick } from './definition/tricks';
export type { DefinedGame } from './game/assemble-game';
export { defineGame } from './game/define-game';
export type { Frame, Game, GameTypes, HostEvent, Outcome, State, TypesOf } from './game/game';
export { type Store, toReducer } from './game/to-reducer';
export { concede } from './match/concede';
export { createMatch, rematch } from './match/create-match';
export { type Feed, feed } from './match/feed';
export type { Match } from './match/match';
export { readMatch } from './match/read-match';
export { type ReplayFrame, replay } from './match/replay';
export { rewind, undo } from './match/rewind';
export { loadMatch, saveMatch } from './match/save';
export { stateAt } from './match/states';
export { type Submission, submit } from './match/submit';
export { currentTrick } from './tricks/current-trick';
export { standardOrder } from './tricks/standard-order';
export { trickPlay } from './tricks/trick-play';

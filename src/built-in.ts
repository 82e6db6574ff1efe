// What the built-in games import: names of the main entry, and `assembleGame` in place of
// `defineGame`. Were they to import that entry itself, the build would put matches and the checks of
// a definition in the same file as the code that they need, and bundlers could not drop it all.

export { RuleError } from './base/errors';
export type { WordedFault } from './base/faults';
export { readInput } from './base/input';
export { isEqual } from './base/json';
export type { Names } from './base/messages';
export type { Random } from './base/random';
export { checkFirstPlayer, integerFrom, outsideRange, seatSchema } from './base/ranges';
export { sum, winShare } from './base/result';
export { bySeat, highestSeats, lowestSeats, nextSeat, seatsFrom } from './base/seats';
export { cardsSchema, permutations } from './cards/cards';
export { heightOf, rankOf, type StandardCard, standardDeck, suitOf } from './cards/standard-deck';
export { range } from './definition/choices';
export type { Hints } from './definition/hints';
export type { Position } from './definition/infer';
export type { TypesIn } from './definition/infer-events';
export type { Migrations } from './definition/migrations';
export type { CardTest, Invariants, Refusal, Rules } from './definition/rules';
export type { Schema } from './definition/schema';
export type { Table } from './definition/table';
export type { DefinedGame } from './game/assemble-game';
export { assembleGame } from './game/assemble-game';
export type { State } from './game/game';

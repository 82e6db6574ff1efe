export {
  arbitraryOptions,
  arbitraryPlayout,
  arbitraryState,
  type Playout,
} from './arbitraries';
export { checkGame } from './check-game';
export type { LawName } from './law';
export { LawError } from './law-error';
export type { CheckReport, Untold } from './report';
export type { CheckSettings, Invariant, PlayoutSettings } from './settings';

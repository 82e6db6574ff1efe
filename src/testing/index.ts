export {
  arbitraryOptions,
  arbitraryPlayout,
  arbitraryState,
  type Playout,
} from './arbitraries';
export { checkGame } from './check-game';
export { LawError } from './law-error';
export type { LawName } from './law-names';
export type { CheckReport } from './report';
export type { CheckSettings, Invariant, PlayoutSettings } from './settings';

// Games with no fault, which come as near as they can to looking like leaks.
export { auction } from './games/auction';
export { codeBreaker } from './games/code-breaker';
export { courtiers } from './games/courtiers';
export { fireworks } from './games/fireworks';
export { roshambo } from './games/roshambo';

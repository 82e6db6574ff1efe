// Kinds of game that the gallery lacks, of which the table knows nothing.
import * as auction from './auction';
import * as courtship from './courtship';
import * as poker from './poker';
import * as rummy from './rummy';

export const MODULES: readonly object[] = [courtship, rummy, poker, auction];

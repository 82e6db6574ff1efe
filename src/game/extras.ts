// Told facts, several decks, secrets, `table.swap` and `table.exchange`. The engine reaches their code
// only through this object, so the built-in games, which use none of them, do not bundle it.
import { exchange } from '../engine/exchange';
import type { TableExtras } from '../engine/extras';
import { swap } from '../engine/moves';
import { gatherOtherDecks, shuffleOtherDecks } from '../engine/other-decks';
import { revealSecret, setSecret } from '../engine/secrets';
import { tell } from '../engine/telling';
import type { StorageExtras } from '../storage/extras';
import { withMigratedFacts } from '../storage/migrated-facts';
import { readTold } from '../storage/read-told';
import type { ValidationExtras } from '../validation/extras';
import { checkFactCount, toldInView, wasToldTruly } from '../validation/told-facts';
import type { ViewExtras } from '../views/extras';
import { FactKeeper } from '../views/fact-keeper';
import { passOn } from '../views/memory';
import { factsForView } from '../views/told';
import { obeyFacts } from '../views/told-deals';

export const EXTRAS: TableExtras & ViewExtras & ValidationExtras & StorageExtras = {
  tell,
  swap,
  exchange,
  setSecret,
  revealSecret,
  gatherOtherDecks,
  shuffleOtherDecks,
  keepFacts: (work, sight, told) => new FactKeeper(work, sight, told),
  passOn,
  factsForView,
  obeyFacts,
  checkFactCount,
  toldInView,
  wasToldTruly,
  readTold,
  withMigratedFacts,
};

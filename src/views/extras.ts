// What views need of an engine's extras, which `game/extras` puts together.
import type { Deck } from '../cards/deck';
import type { Layout, Pile } from '../cards/layout';
import type { ToldFact } from '../cards/piles';
import type { AnyView } from '../definition/erased';
import type { Engine } from '../engine/engine';
import type { Sight } from '../engine/sight';
import type { Workspace } from '../engine/workspace';
import type { FactKeeper } from './fact-keeper';
import type { Gaps } from './gaps';
import type { Records } from './memory';
import type { Quotas } from './quotas';
import type { Told } from './told';

export interface ViewExtras {
  keepFacts(work: Workspace, sight: Sight, told: Told | undefined): FactKeeper;
  passOn(layout: Layout, records: Records, piles: readonly Pile[]): Records;
  factsForView(deck: Deck, layout: Layout, told: Told, seat: number): readonly ToldFact[];
  obeyFacts(layout: Layout, view: AnyView, toFill: Gaps): Quotas | undefined;
}

export function viewExtras(engine: Engine): ViewExtras | undefined {
  return engine.extras as ViewExtras | undefined;
}

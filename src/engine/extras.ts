// What the table needs of an engine's extras, which `game/extras` puts together.
import { refuseRules } from '../base/fail';
import type { Card } from '../cards/cards';
import type { AnyEvent } from '../definition/erased';
import type { Fact, Spot } from '../definition/table';
import type { Watchers } from './reveals';
import type { Workspace } from './workspace';

type Cards = readonly Card[];

export interface TableExtras {
  tell(work: Workspace, pile: Cards, fact: Fact, seats: Watchers): void;
  swap(work: Workspace, a: Spot, b: Spot, event: AnyEvent | undefined): void;
  exchange(work: Workspace, piles: readonly Cards[], event: AnyEvent | undefined): void;
  setSecret(work: Workspace, name: string, player: number, value: unknown): void;
  revealSecret(work: Workspace, name: string, player: number, seats: Watchers): void;
  gatherOtherDecks(work: Workspace): void;
  shuffleOtherDecks(work: Workspace): void;
}

export function tableExtras({ engine }: Workspace): TableExtras {
  const extras = engine.extras as TableExtras | undefined;
  return extras ?? refuseRules('table', 'needs a game made by defineGame for that');
}

import type { JsonObject } from '../base/json';
import type { Place } from '../cards/piles';
import type { Fact } from './table';

/** How to bring what was stored under the version before up to date. Each part is optional. */
export interface Migration {
  /** Gives the options as they now are. Missing ones get their defaults afterwards. */
  options?(options: JsonObject): object;
  /** Gives the state as the rules now read it. Its `options` have been migrated already. */
  state?(state: JsonObject): object;
  /**
   * From the state as the old rules read it, gives facts to tell everyone. It is for a version that
   * replaces fields of its own with `table.tell`.
   */
  told?(state: JsonObject): readonly { readonly place: Place; readonly fact: Fact }[];
  /** Gives an action as it now is, for the history of a match or a save. */
  action?(action: JsonObject): object;
}

/** By the version that each leads to: `{ 2: … }` opens what was stored under version 1. */
export type Migrations = Readonly<Record<number, Migration>>;

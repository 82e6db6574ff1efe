// Checks that each event named by the rules is one that the schema declares.
import { refuseRules } from '../base/fail';
import type { JsonObject } from '../base/json';
import type { AnyEvent } from '../definition/erased';
import type { Change } from './watcher';
import type { Workspace } from './workspace';

const SECTIONS = { moved: 'events', swapped: 'events', revealed: 'reveals', turnedUp: 'reveals' };

/** The announcement of a change to that many cards, by the rules' own event or else the table's. */
export function announce(
  { engine: { schema } }: Workspace,
  usual: keyof typeof SECTIONS,
  event: AnyEvent | undefined,
  count: number,
  places: JsonObject,
): Change['announcement'] {
  if (!event) {
    if (schema.events?.[usual] ?? schema.reveals?.[usual]) {
      refuseRules('table', `needs an event here, since the game has its own '${usual}'`);
    }
    return count > 0 ? { event: { type: usual }, key: 'cards', places } : undefined;
  }
  const section = SECTIONS[usual] as 'events' | 'reveals';
  const shape = schema[section]?.[event.type];
  if (!shape?.cards && !(shape?.card && count === 1)) {
    const needed = count === 1 ? 'card or cards' : 'cards';
    refuseRules(`schema.${section}.${event.type}`, `must be declared, with ${needed}`);
  }
  return { event, key: shape.card ? 'card' : 'cards', places };
}

/** A card in an event of the rules' own making would be shown to all. */
export function checkPlain(event: AnyEvent): void {
  if (event.card === undefined && event.cards === undefined) return;
  const rule = 'cannot carry card or cards: use table.move or table.reveal';
  refuseRules('table.emit', `${rule}, or give a card that is named aloud another field`);
}

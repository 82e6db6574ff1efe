// States of format 1 had no memory, and cards could lie in a game's fields instead of a pile.
import * as z from 'zod/mini';
import { covers } from '../base/audience';
import { inconsistent, type WordedFault } from '../base/faults';
import { type JsonObject, NONE } from '../base/json';
import { bySeat } from '../base/seats';
import { type Card, without } from '../cards/cards';
import { entryOf } from '../cards/layout';
import type { Remembered } from '../cards/piles';
import type { AnyPosition } from '../definition/erased';
import type { Engine } from '../engine/engine';
import { sightOf } from '../engine/sight';
import { storageExtras } from '../storage/extras';
import { checkFormat, migrationsFrom } from '../storage/migrate';
import {
  checkDeck,
  lastingParts,
  migratePosition,
  parse,
  readContents,
  refuse,
} from '../storage/read-position';
import { checkOf, FORMAT } from '../storage/state';
import { breaks, coreFacts, shapeFacts } from '../validation/audit';
import type { Memory } from '../views/memory';

const firstSchema = z.strictObject(lastingParts);
const knownSchema = z.looseObject({ known: z.array(z.array(z.unknown())) });

/** Cards that lay in fields go to a new pile that all see, if order cannot matter there. */
function gatherLooseCards(
  engine: Engine,
  position: AnyPosition,
  stored: JsonObject,
): WordedFault | undefined {
  const layout = engine.layoutFor(position.options);
  const loose = without(engine.deck.cards, layout.listsIn(position).flat());
  const added = engine.pileKinds.filter(({ name }) => !(name in stored));
  if (loose.length === 0 || added.length === 0) return undefined;
  const open = added.filter(
    ({ seenBy, sorted, perPlayer, row }) =>
      seenBy === 'all' && sorted && !perPlayer && row === undefined,
  );
  if (open.length !== 1) {
    return inconsistent('', 'has cards in no pile: a migration must say where they lie');
  }
  position[open[0].name] = engine.deck.sort([...(position[open[0].name] as Card[]), ...loose]);
  return undefined;
}

/** `known` listed, by player, cards that they saw wherever those lay outside the stock. */
function memoryOfKnown(engine: Engine, position: AnyPosition, known: readonly Card[][]): Memory {
  const layout = engine.layoutFor(position.options);
  const sight = sightOf(engine, layout, position);
  const { players } = layout;
  return bySeat(players + 1, (viewer) => {
    const seats = viewer < players ? [viewer] : bySeat(players, (seat) => seat);
    return layout.piles.flatMap((pile): readonly Remembered[] => {
      const blind = seats.filter((seat) => !covers(sight[pile.id], 1 << seat));
      if (pile === layout.stock || blind.length === 0) return NONE;
      return entryOf<Card[]>(position, pile).flatMap((card, at) =>
        blind.every((seat) => known[seat]?.includes(card))
          ? { card, places: [pile.place], ...(!pile.sorted && { position: at }) }
          : [],
      );
    });
  });
}

/**
 * A stored state, as data in today's format. Where its cards lie depends on today's piles, so one of
 * format 1 goes through the game's migrations here too.
 */
export function upgradeState(engine: Engine, value: JsonObject): JsonObject {
  const { format = 1 } = value;
  checkFormat(format as number);
  if (format !== 1) return value;

  const steps = migrationsFrom(engine, value.version as number);
  const stored = parse(firstSchema, value);
  checkDeck(engine, stored);
  const { known, ...old } = parse(knownSchema, stored.position);
  const { position, stack } = readContents(engine, {
    // Format 1 kept the chosen shuffles that it had used.
    stack: stored.stack.slice(stored.shuffles),
    position: migratePosition(engine, steps, old),
    memory: [],
  });
  refuse(breaks(shapeFacts(engine), position));
  refuse(gatherLooseCards(engine, position, old));
  refuse(breaks(coreFacts(engine), position));
  const memory = memoryOfKnown(engine, position, known as Card[][]);
  const inMind = storageExtras(engine).withMigratedFacts(engine, steps, old, position, { memory });
  const { version } = engine.schema;
  const source = { ...stored, stack, rolls: 0 };
  const check = checkOf(version, source, position.options);
  return { ...source, version, format: FORMAT, check, position, ...inMind };
}

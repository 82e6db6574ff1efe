import * as z from 'zod/mini';
import { checksum } from '../base/checksum';
import { refuseInput } from '../base/fail';
import { inconsistent } from '../base/faults';
import { orRefuse, validate } from '../base/input';
import type { Engine } from '../engine/engine';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes, State } from '../game/game';
import { saveOlderMatch } from '../older-formats/match';
import { upgradeSave } from '../older-formats/save';
import { openOrRetrace } from '../older-formats/unchecked-replay';
import { checkFormat } from '../storage/migrate';
import { DIGEST_LENGTH, digestPages, isOwnMatch } from './checks';
import type { Match } from './match';
import { reopen, type Snapshot } from './reopen';
import {
  logShape,
  readLists,
  readSaveHead,
  refuseEdit,
  SAVE_FORMAT,
  writeSave,
} from './save-parts';
import { parseSaveText, type SaveParts, scan } from './save-text';
import { checkGameOf, headerSchema, headSchema, readHeader, readStoredMatch } from './stored-match';

const saveSchema = z.strictObject({
  ...logShape,
  waitingSince: headSchema.shape.waitingSince,
  state: z.looseObject({ position: z.looseObject({}) }),
  /** The digests of the table after the deal and after each action, end to end. */
  outcome: z.string(),
  /** Checksums of those two, which are too large to be written out again for a check. */
  sums: z.strictObject({ state: z.int(), outcome: z.int() }),
});

/**
 * The match as compact JSON. It holds the seed and the state, so it is for the host alone. A save
 * may have 32,000,000 characters, about half a million actions.
 */
export function saveMatch(match: Match): string {
  const text = isOwnMatch(match)
    ? writeSave(match)
    : (saveOlderMatch(readHeader(match), match) ?? writeSave(readStoredMatch(match)));
  // A save that could not be loaded is refused here.
  scan(text);
  return text;
}

function readSave(engine: Engine, parts: SaveParts): Snapshot {
  const { state, outcome, sums, checks, actions, ...head } = readSaveHead(
    engine,
    saveSchema,
    parts,
  );
  if (checksum(outcome) !== sums.outcome) refuseEdit('outcome');
  if (checksum(state) !== sums.state) refuseEdit('state');
  const lists = readLists(parts, checks, (revisions) => ({ ...head, ...revisions }));
  if (outcome.length !== (lists.actions.length + 1) * DIGEST_LENGTH) refuseEdit('outcome');
  const { stack = [], opened = 1, conceded = null, fields, waitingSince } = head;
  return {
    log: { ...head, ...lists, stack, opened, conceded },
    state: state as unknown as State,
    waitingSince,
    checks: { fields, outcomes: digestPages(outcome) },
  };
}

function openSave(game: Game, saved: Snapshot): Match {
  return openOrRetrace(game, 'invalid-save', saved, () => reopen(game, 'invalid-save', saved));
}

/**
 * The match that a save holds. Throws `wrong-game`, `unsupported-version`, or `invalid-save` with
 * the first bad action's number, from 0, in `details.action`.
 */
export function loadMatch<T extends GameTypes>(game: Game<T>, text: string): Match<T> {
  const engine = engineOf(game);
  const parts = parseSaveText(text);
  const header = orRefuse('invalid-save', validate(headerSchema, parts.head));
  checkFormat(header.format, SAVE_FORMAT);
  checkGameOf(engine, header);
  if ('history' in parts.head) {
    refuseInput('invalid-save', inconsistent('', 'is a whole match: parse it and use it as it is'));
  }
  return (upgradeSave(game, header, parts) ?? openSave(game, readSave(engine, parts))) as Match<T>;
}

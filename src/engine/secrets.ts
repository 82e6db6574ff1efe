// Secrets that are not cards.
import { audienceOf, only, seatsIn } from '../base/audience';
import { refuseRules } from '../base/fail';
import { thaw } from '../base/json';
import { readAudience, type Watchers } from './reveals';
import { shownTo } from './sight';
import { begin, readSeats, type Workspace } from './workspace';

/** The values of a secret and who sees each, by owner. */
function secretOf(work: Workspace, name: string, player: number): [unknown[], number[][]] {
  begin(work);
  readSeats(work, name, [player]);
  if (!work.engine.secrets.includes(name)) refuseRules(name, 'is not one of schema.secrets');
  const { state } = work;
  return [state[name] as unknown[], shownTo(state, name)];
}

export function setSecret(work: Workspace, name: string, player: number, value: unknown): void {
  const [values, audiences] = secretOf(work, name, player);
  values[player] = thaw(value);
  audiences[player] = value === null ? [] : [player];
  work.watcher?.emitted(
    { type: 'secretSet', name, player, value, audience: audiences[player] },
    only(player, work.layout.players),
  );
}

export function revealSecret(work: Workspace, name: string, player: number, seats: Watchers): void {
  const [values, audiences] = secretOf(work, name, player);
  const { players } = work.layout;
  const value = values[player];
  if (value === null) refuseRules(name, 'is revealed before it is set');
  const audience = readAudience(work, seats);
  const seeing = audience | audienceOf(audiences[player]);
  audiences[player] = seatsIn(seeing, players);
  work.watcher?.emitted(
    { type: 'secretRevealed', name, player, value, audience: seatsIn(audience, players) },
    seeing,
  );
}

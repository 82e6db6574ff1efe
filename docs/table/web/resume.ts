import { type KeptGame, seatsAt, tabGame } from './kept-games';
import { readLink } from './link';
import { goToLobby, sit } from './session';
import { resumeLocal } from './sources/local';
import { resumeRemote, watchRemote } from './sources/remote';

export function resume(kept: KeptGame): void {
  void sit('save' in kept ? resumeLocal(kept) : resumeRemote(kept), 'kept');
}

/** Opens the table in the page's address, or else the game that this tab had. */
export function resumeTab(): void {
  const link = readLink(location.href);
  if (link?.watch) return void sit(watchRemote(link), 'kept');
  const own = tabGame();
  const seats = link && seatsAt(link.url, link.table);
  // Two tabs may hold two seats at one table.
  const kept = seats ? (seats.find(({ key }) => key === own?.key) ?? seats.at(0)) : own;
  if (kept) resume(kept);
  else goToLobby(link);
}

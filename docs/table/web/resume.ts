import { type KeptGame, keptGame, seatsAt, tabGame } from './kept-games';
import { keyInHistory, readLink, showTable } from './link';
import { playerName } from './lobby/name-field';
import { askToLeave, goToLobby, sit, useSession } from './session';
import { resumeLocal } from './sources/local';
import { resumeRemote, watchRemote } from './sources/remote';

export function resume(kept: KeptGame): void {
  void sit('save' in kept ? resumeLocal(kept) : resumeRemote(kept), 'kept');
}

/** Opens the table in the page's address, or else `own`. */
function openAddress(own: KeptGame | undefined): void {
  const link = readLink(location.href);
  if (link?.watch) return void sit(watchRemote(link), 'kept');
  const seats = link && seatsAt(link.url, link.table);
  // People who share a browser may each have a seat at one table.
  const kept = seats
    ? (seats.find(({ key }) => key === own?.key) ?? seats.find(({ name }) => name === playerName()))
    : own;
  if (kept) resume(kept);
  else goToLobby(link);
}

export const resumeTab = (): void => openAddress(tabGame());

/** For Back, Forward, and a link that is opened over this page. */
export function followHistory(): void {
  const { source, kept } = useSession.getState();
  if (!source || kept) {
    openAddress(keptGame(keyInHistory()));
    return;
  }
  // There would be no way back to this game.
  showTable(source.link, source.key);
  askToLeave(true);
}

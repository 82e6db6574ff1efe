// Trading whole piles.
import { NOBODY } from '../base/audience';
import { refuseRules } from '../base/fail';
import type { Card } from '../cards/cards';
import type { AnyEvent } from '../definition/erased';
import { announce } from './announce';
import { refill } from './selection';
import type { Change } from './watcher';
import { begin, facesOf, pileOf, type Workspace } from './workspace';

export function exchange(
  work: Workspace,
  lists: readonly (readonly Card[])[],
  event: AnyEvent | undefined,
): void {
  begin(work);
  if (!Array.isArray(lists) || lists.length < 2 || new Set(lists).size < lists.length) {
    refuseRules('table.exchange', 'needs a list of two or more different piles');
  }
  const piles = lists.map((list) => pileOf(work, list));
  const trades = piles.map((from, index) => ({
    from,
    to: piles[(index + 1) % piles.length],
    cards: [...work.lists[from.id]],
    faces: facesOf(work, from)?.splice(0),
  }));
  for (const { to, cards } of trades) {
    refill(work.lists[to.id], cards);
    if (to.sorted) work.engine.deck.sort(work.lists[to.id]);
    const faces = facesOf(work, to);
    while (faces && faces.length < cards.length) faces.push(false);
  }
  if (!work.watcher) return;
  const changes = trades.map(({ from, to, cards, faces }): Change => {
    const moves = cards.map((card, at) => {
      const wasFaceUp = faces?.[at] ?? false;
      return { card, from, fromPosition: at, wasFaceUp, to, toPosition: at, isFaceUp: false };
    });
    const places = { from: from.place, to: to.place };
    const announcement = announce(work, 'moved', event, cards.length, places);
    return { moves, shifts: true, audience: NOBODY, announcement };
  });
  work.watcher.exchanged(piles, changes);
}

import { Stream } from '../base/random';
import type { AnyEvent, AnyTable } from '../definition/erased';
import { checkPlain } from './announce';
import { deal, draw, shuffle } from './dealing';
import { end } from './ending';
import { tableExtras } from './extras';
import { move } from './moves';
import { show } from './reveals';
import { nextRound, type RoundWorkspace, type StartRound } from './rounds';
import { begin } from './workspace';

/** The `Table` that rules are handed: a plain object, so that a house rule can spread and wrap it. */
export function createTable(work: RoundWorkspace): AnyTable {
  return {
    shuffle: (pile) => shuffle(work, pile),
    deal: (count, players, piles) => deal(work, count, players, piles),
    draw: (player) => draw(work, player),
    move: (cards, from, to, event) => move(work, cards, from, to, event),
    moveAll: (from, to, event) => move(work, from, from, to, event),
    swap: (a, b, event) => tableExtras(work).swap(work, a, b, event),
    exchange: (piles, event) => tableExtras(work).exchange(work, piles, event),
    tell: (pile, fact, seats = 'all') => tableExtras(work).tell(work, pile, fact, seats),
    reveal: (cards, pile, seats = 'all', event) =>
      show(work, 'revealed', cards, pile, seats, event),
    turnUp: (cards, pile, event) => show(work, 'turnedUp', cards, pile, 'all', event),
    setSecret: (name, player, value) => tableExtras(work).setSecret(work, name, player, value),
    revealSecret: (name, player, seats = 'all') =>
      tableExtras(work).revealSecret(work, name, player, seats),
    random: new Stream(() => {
      work.tableUses++;
      return work.chance.int32();
    }),
    emit(event: AnyEvent) {
      begin(work);
      if (!work.watcher) return;
      checkPlain(event);
      work.watcher.emitted(event);
    },
    nextRound: (start) => nextRound(work, start as StartRound | undefined),
    end: (result) => end(work, result),
  };
}

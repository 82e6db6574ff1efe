// Shuffling, and dealing from the stock.
import { NOBODY } from '../base/audience';
import { mapList } from '../base/json';
import { seatsFrom } from '../base/seats';
import type { Card } from '../cards/cards';
import type { Pile } from '../cards/layout';
import type { AnyEvent } from '../definition/erased';
import { tableExtras } from './extras';
import { transfer } from './moves';
import { inPlace } from './reveals';
import { add, checkCount, checkShuffled, refill, refusePile, topPositions } from './selection';
import { begin, facesOf, isQuiet, pileOf, readSeats, type Workspace } from './workspace';

/** Puts every card in the stock, or in the other deck that it belongs to, from low to high. */
function gather(work: Workspace): void {
  work.chance.wholeShuffles++;
  const { engine, layout, lists, state } = work;
  const stock = lists[layout.stock.id];
  const { cards } = engine.decks[0];
  for (const list of lists) while (list !== stock && list.length > 0) list.pop();
  refill(stock, cards);
  if (engine.turnable) state.faceUp = layout.noFaces(cards.length);
  if (engine.decks.length > 1) tableExtras(work).gatherOtherDecks(work);
}

export function shuffle(work: Workspace, list: readonly Card[] | undefined): void {
  begin(work);
  const { layout, lists, watcher } = work;
  const pile = list ? pileOf(work, list) : layout.stock;
  if (pile.sorted) refusePile(pile, 'is sorted, so it cannot be shuffled');
  if (!list) gather(work);
  else if (pile.turnable) {
    const moves = inPlace(work, pile, topPositions(list, list.length), false);
    facesOf(work, pile)?.fill(false);
    watcher?.changed({ moves, shifts: false, audience: NOBODY });
  }
  work.chance.shuffle(lists[pile.id]);
  if (pile === layout.stock) work.unshuffled = false;
  watcher?.shuffled(list && pile);
  if (!list && work.engine.decks.length > 1) tableExtras(work).shuffleOtherDecks(work);
}

/** Checks that the stock has a card for the player, and brings any reserved for them to its top. */
function readyTop({ layout, chance }: Workspace, stock: Card[], player: number): void {
  if (stock.length === 0) refusePile(layout.stock, 'is empty, but a card is taken from it');
  if (chance.reserved !== undefined) chance.raiseReserved(player, stock);
}

function dealAndReport(work: Workspace, event: AnyEvent, to: Pile): void {
  const { stock } = work.layout;
  const moves = transfer(work, stock, [work.lists[stock.id].length - 1], to);
  const announcement = { event, key: 'card', places: { from: stock.place, to: to.place } } as const;
  work.watcher?.changed({ moves, shifts: true, audience: NOBODY, announcement });
}

/** Gives each pile all its cards at once. The stock has enough, and none is reserved or reported. */
function dealQuietly({ engine, layout, lists }: Workspace, count: number, piles: Pile[]): void {
  const stock = lists[layout.stock.id];
  for (let index = 0; index < piles.length; index++) {
    const { id, sorted } = piles[index];
    const target = lists[id];
    for (let dealt = 0; dealt < count; dealt++) {
      target.push(stock[stock.length - 1 - index - dealt * piles.length]);
    }
    if (sorted) engine.deck.sort(target);
  }
  for (let left = count * piles.length; left > 0; left--) stock.pop();
}

export function deal(
  work: Workspace,
  count: number,
  players: readonly number[] = seatsFrom(work.state.turn, work.layout.players),
  piles: readonly (readonly Card[])[] = work.state.hands,
): void {
  begin(work);
  const { stock } = work.layout;
  const cards = work.lists[stock.id];
  checkShuffled(work, stock);
  if (!Array.isArray(players)) readSeats(work, 'table.deal', players);
  if (!Number.isInteger(count)) checkCount(stock, cards, count);
  const targets = mapList(players, (player) => pileOf(work, piles[player]));
  const quiet = targets.every(
    (to, index) => isQuiet(work, stock, to) && to !== stock && targets.indexOf(to) === index,
  );
  if (quiet && work.chance.reserved === undefined && count * targets.length <= cards.length) {
    dealQuietly(work, count, targets);
    return;
  }
  for (let dealt = 0; dealt < count; dealt++) {
    for (let index = 0; index < players.length; index++) {
      const player = players[index];
      readyTop(work, cards, player);
      dealAndReport(work, { type: 'dealt', player }, targets[index]);
    }
  }
}

export function draw(work: Workspace, player: number): Card {
  begin(work);
  const { layout, lists } = work;
  const { stock } = layout;
  const cards = lists[stock.id];
  checkShuffled(work, stock);
  // A hand's number among the piles is its seat.
  const hand = layout.piles[player];
  if (hand === undefined || player >= layout.players) readSeats(work, 'table.draw', [player]);
  readyTop(work, cards, player);
  const card = cards[cards.length - 1];
  if (isQuiet(work, stock, hand)) add(work, hand, lists[player], cards.pop() as Card);
  else dealAndReport(work, { type: 'drew', player }, hand);
  return card;
}

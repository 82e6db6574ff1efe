// Shuffling, and dealing from the stock.
import { NOBODY } from '../base/audience';
import { seatsFrom } from '../base/seats';
import type { Card } from '../cards/cards';
import type { Pile } from '../cards/layout';
import { transfer } from './moves';
import { inPlace } from './reveals';
import { checkShuffled, refusePile, topPositions } from './selection';
import { begin, facesOf, pileOf, type Workspace } from './workspace';

/** Puts every card in the stock, in the deck's order. */
export function gather({ engine, layout, lists, state }: Workspace): void {
  for (const list of lists) while (list.length > 0) list.pop();
  const stock = lists[layout.stock.id];
  for (const card of engine.deck.cards) stock.push(card);
  if (!engine.turnable) return;
  const faces = layout.noFaces();
  if (layout.stock.turnable) faces.stock = stock.map(() => false);
  state.faceUp = faces;
}

export function shuffle(work: Workspace, list: readonly Card[] | undefined): void {
  begin(work);
  const { layout, lists, watcher } = work;
  const pile = list ? pileOf(work, list) : layout.stock;
  if (pile.sorted) refusePile(pile, 'is sorted, so it cannot be shuffled');
  if (!list) gather(work);
  else if (pile.turnable) {
    const hops = inPlace(work, pile, topPositions(list, list.length), false);
    facesOf(work, pile)?.fill(false);
    watcher?.changed({ hops, shifts: false, audience: NOBODY });
  }
  work.chance.shuffle(lists[pile.id]);
  if (pile === layout.stock) work.unshuffled = false;
  watcher?.shuffled(list && pile);
}

/** Gives the player the top card. With no watcher, a sorted pile is left for the caller to sort. */
function dealOne(work: Workspace, type: 'dealt' | 'drew', player: number, to: Pile): Card {
  const { layout, lists, chance, watcher } = work;
  const stock = lists[layout.stock.id];
  if (stock.length === 0) refusePile(layout.stock, 'is empty, but a card is taken from it');
  if (chance.promised) chance.keepPromise(player, stock);
  const card = stock[stock.length - 1];
  if (!watcher && !work.engine.turnable) {
    lists[to.id].push(stock.pop() as Card);
    return card;
  }
  const hops = transfer(work, layout.stock, [stock.length - 1], to);
  const places = { from: layout.stock.place, to: to.place };
  const announcement = { event: { type, player }, key: 'card', places } as const;
  watcher?.changed({ hops, shifts: true, audience: NOBODY, announcement });
  return card;
}

export function deal(
  work: Workspace,
  count: number,
  players: readonly number[] = seatsFrom(work.state.turn, work.layout.players),
  piles: readonly (readonly Card[])[] = work.state.hands,
): void {
  begin(work);
  checkShuffled(work, work.layout.stock);
  const targets = players.map((player) => pileOf(work, piles[player]));
  for (let dealt = 0; dealt < count; dealt++) {
    for (let index = 0; index < targets.length; index++) {
      dealOne(work, 'dealt', players[index], targets[index]);
    }
  }
  if (work.watcher) return;
  for (const { sorted, id } of targets) if (sorted) work.engine.deck.sort(work.lists[id]);
}

export function draw(work: Workspace, player: number): Card {
  begin(work);
  checkShuffled(work, work.layout.stock);
  const hand = pileOf(work, work.state.hands[player]);
  const card = dealOne(work, 'drew', player, hand);
  const list = work.lists[hand.id];
  if (!work.watcher && hand.sorted) work.engine.deck.insert(list, list.pop() as Card);
  return card;
}

// Moving cards between piles.
import { everyone, NOBODY } from '../base/audience';
import { mapList } from '../base/json';
import type { Card } from '../cards/cards';
import type { Pile } from '../cards/layout';
import type { AnyEvent } from '../definition/erased';
import type { Destination, Selection, Spot } from '../definition/table';
import { announce } from './announce';
import {
  add,
  checkPositions,
  insertAt,
  placeOf,
  refusePile,
  removeAll,
  removeCard,
  select,
} from './selection';
import type { CardMove } from './watcher';
import { begin, facesOf, isQuiet, pileOf, type Workspace } from './workspace';

interface Landing {
  readonly at?: number | undefined;
  readonly faceUp?: boolean | undefined;
  readonly shown?: boolean | undefined;
}

const ON_TOP: Landing = {};

/** Moves the cards at these positions. It describes each card's move only if there is a watcher. */
export function transfer(
  work: Workspace,
  from: Pile,
  positions: readonly number[],
  to: Pile,
  { at, faceUp = false }: Landing = ON_TOP,
): CardMove[] {
  const source = work.lists[from.id];
  const target = work.lists[to.id];
  const cards = mapList(positions, (position) => source[position]);
  const faces = facesOf(work, from);
  const wereFaceUp = faces && mapList(positions, (position) => faces[position]);
  removeAll(source, positions);
  if (faces) removeAll(faces, positions);

  if (faceUp && !to.turnable) refusePile(to, 'must be turnable for a card to land face up');
  if (at !== undefined) checkPositions(work, to, [at], 1);
  const landing = at ?? target.length;
  const targetFaces = facesOf(work, to);
  for (let index = 0; index < cards.length; index++) {
    if (at === undefined) add(work, to, target, cards[index]);
    else insertAt(target, at + index, cards[index]);
    if (targetFaces) insertAt(targetFaces, landing + index, faceUp);
  }

  if (!work.watcher) return [];
  return mapList(cards, (card, index) => ({
    card,
    from,
    fromPosition: positions[index],
    wasFaceUp: wereFaceUp?.[index] ?? false,
    to,
    toPosition: landing + index,
    isFaceUp: faceUp,
  }));
}

export function move(
  work: Workspace,
  selection: Selection,
  source: readonly Card[],
  destination: Destination,
  event: AnyEvent | undefined,
): void {
  begin(work);
  const from = pileOf(work, source);
  if (!Array.isArray(destination)) {
    const spot = destination as Spot;
    moveAndReport(work, selection, from, pileOf(work, spot?.pile), spot, event);
    return;
  }
  const to = pileOf(work, destination);
  const one = typeof selection !== 'object';
  if (!(one || Array.isArray(selection)) || from === to || !isQuiet(work, from, to)) {
    moveAndReport(work, selection, from, to, ON_TOP, event);
    return;
  }
  // Most moves are these: some cards onto another pile, with nothing to record.
  const list = source as Card[];
  const before = list.length;
  if (one) add(work, to, destination, removeCard(from, list, selection));
  else moveSeveral(work, selection as Card[], from, to);
  if (work.watcher !== undefined) announce(work, 'moved', event, before - list.length, {});
}

function moveSeveral(work: Workspace, cards: Card[], from: Pile, to: Pile): void {
  const source = work.lists[from.id];
  const target = work.lists[to.id];
  if (cards === source) {
    for (let index = 0; index < cards.length; index++) target.push(cards[index]);
    while (source.length > 0) source.pop();
    if (to.sorted) work.engine.deck.sort(target);
    return;
  }
  for (const card of cards === target ? [...cards] : cards) {
    add(work, to, target, removeCard(from, source, card));
  }
}

function moveAndReport(
  work: Workspace,
  selection: Selection,
  from: Pile,
  to: Pile,
  landing: Landing,
  event: AnyEvent | undefined,
): void {
  const list = work.lists[from.id];
  const positions = select(work, from, selection);
  const moves = transfer(work, from, positions, to, landing);
  if (!work.watcher) return;
  const fromTop = typeof selection === 'object' && (selection === list || 'top' in selection);
  const landed = landing.at === undefined ? undefined : moves.map((move) => move.toPosition);
  const places = { from: placeOf(from, fromTop ? undefined : positions), to: placeOf(to, landed) };
  const announcement = announce(work, 'moved', event, moves.length, places);
  const audience = landing.shown ? everyone(work.layout.players) : NOBODY;
  work.watcher.changed({ moves, shifts: true, audience, announcement });
}

export function swap(work: Workspace, a: Spot, b: Spot, event: AnyEvent | undefined): void {
  begin(work);
  const ends = [a, b].map(({ pile: list, at }) => {
    const pile = pileOf(work, list);
    checkPositions(work, pile, [at]);
    return { pile, at, card: list[at], wasFaceUp: facesOf(work, pile)?.[at] ?? false };
  });
  if (a.pile === b.pile) checkPositions(work, ends[0].pile, [a.at, b.at]);
  const moves = ends.map(({ pile: from, at: fromPosition, card, wasFaceUp }, index): CardMove => {
    const { pile: to, at: toPosition } = ends[1 - index];
    work.lists[to.id][toPosition] = card;
    const faces = facesOf(work, to);
    if (faces) faces[toPosition] = false;
    return { card, from, fromPosition, wasFaceUp, to, toPosition, isFaceUp: false };
  });
  if (!work.watcher) return;
  const [from, to] = ends.map(({ pile, at }) => placeOf(pile, [at]));
  const announcement = announce(work, 'swapped', event, moves.length, { from, to });
  work.watcher.changed({ moves, shifts: false, audience: NOBODY, announcement });
}

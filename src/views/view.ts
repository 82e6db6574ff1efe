import { freeze } from 'immer';
import { audienceOf, covers, everyone, only } from '../base/audience';
import { copyList, type JsonObject, NONE } from '../base/json';
import { isOwn, markOwn } from '../base/own';
import type { Viewer } from '../base/seats';
import type { Card } from '../cards/cards';
import { entryOf, type Layout, type Pile } from '../cards/layout';
import type { AnyPosition, AnyView } from '../definition/erased';
import type { Engine } from '../engine/engine';
import { activePlayers, listActions } from '../engine/legality';
import { type Sight, shownTo, sightOf } from '../engine/sight';
import { viewExtras } from './extras';
import type { Known, Records } from './memory';

/** All that views are built from. Its parts are frozen. */
export interface Snapshot extends Known {
  readonly position: AnyPosition;
  /** Given in the middle of an action, when nobody can act or has won. */
  readonly sight?: Sight | undefined;
}

/** The records, without those of cards that may be in a pile with `remembered: false`. */
function recordsToShow(engine: Engine, { piles }: Layout, records: Records): Records {
  if (engine.pileKinds.every(({ remembered }) => remembered)) return records;
  const withheld = piles.flatMap(({ place, remembered }) => (remembered ? [] : place));
  return Object.freeze(records.filter(({ places }) => !places.some((it) => withheld.includes(it))));
}

/** A hidden pile: its face-up cards, and those that are remembered to lie there for certain. */
function masked(
  engine: Engine,
  position: AnyPosition,
  pile: Pile,
  records: Records,
): readonly (Card | null)[] {
  const cards = entryOf<Card[]>(position, pile);
  if (cards.length === 0) return NONE;
  const here = copyList(records).filter(
    ({ places }) => places.length === 1 && places[0] === pile.place,
  );
  // Hidden cards go last: a gap in a sorted hand would say what could fill it.
  const shown: (Card | null)[] = pile.sorted ? engine.deck.sort(here.map(({ card }) => card)) : [];
  while (shown.length < cards.length) shown.push(null);
  for (const { card, position: at } of here) if (at !== undefined) shown[at] = card;
  if (pile.turnable) {
    const faces = entryOf<boolean[]>(position.faceUp, pile);
    for (const [at, faceUp] of faces.entries()) if (faceUp) shown[at] = cards[at];
  }
  return Object.freeze(shown);
}

/** Builds a view from an allow-list: the public fields, and what the viewer sees or remembers. */
function viewFrom(
  engine: Engine,
  snapshot: Snapshot,
  viewer: Viewer,
  plain: AnyPosition,
  open: boolean,
): AnyView {
  const { position, memory, told } = snapshot;
  const layout = engine.layoutFor(position.options);
  const { players } = layout;
  const settled = !snapshot.sight;
  const sight = open
    ? layout.piles.map(() => everyone(players))
    : (snapshot.sight ?? sightOf(engine, layout, plain));
  const eyes = only(viewer, players);
  const seat = viewer === 'spectator' ? players : viewer;
  const records = open ? NONE : recordsToShow(engine, layout, memory[seat]);
  const listing =
    settled && viewer !== 'spectator' ? listActions(engine, plain, viewer) : undefined;
  // The nulls keep their keys' places, as `blank` is about to set them.
  const view: JsonObject = {
    game: engine.schema.id,
    viewer,
    options: null,
    moves: null,
    phase: null,
    turn: null,
    activePlayers: settled ? Object.freeze([...activePlayers(engine, plain)]) : NONE,
    legalActions: listing ? freeze(listing.actions, true) : NONE,
    moreActions: listing?.more ?? false,
    result: null,
    stockCount: position.stock.length,
    remembered: records,
  };
  // No viewer could have an open view.
  if (!open) markOwn(view, engine.validators.view);
  // An object that gains many keys one by one stays slow to read from then on.
  Object.assign(view, engine.blank);
  view.options = position.options;
  view.moves = position.moves;
  view.phase = position.phase;
  view.turn = position.turn;
  view.result = settled ? position.result : null;
  const lists = layout.piles.map((pile) =>
    covers(sight[pile.id], eyes)
      ? entryOf<Card[]>(position, pile)
      : masked(engine, position, pile, records),
  );
  for (const group of layout.groups) view[group.kind.name] = layout.nestFrozen(group, lists);
  for (const field of engine.publicFields) view[field] = position[field];
  for (const name of engine.secrets) {
    const seeing = shownTo(position, name);
    const values = (position[name] as unknown[]).map((value, owner) =>
      open || covers(audienceOf(seeing[owner]), eyes) ? value : null,
    );
    view[name] = Object.freeze(values);
  }
  if (told && !open) {
    const facts = viewExtras(engine)?.factsForView(engine.deck, layout, told, seat);
    if (facts?.length) view.toldFacts = facts;
  }
  return Object.freeze(view) as AnyView;
}

/** The rules are asked about `plain`, which is the same to the viewer but may have unfrozen piles. */
export function buildView(
  engine: Engine,
  snapshot: Snapshot,
  viewer: Viewer,
  plain: AnyPosition = snapshot.position,
): AnyView {
  return viewFrom(engine, snapshot, viewer, plain, false);
}

/** A spectator's view with nothing hidden. */
export function buildOpenView(engine: Engine, snapshot: Snapshot): AnyView {
  return viewFrom(engine, snapshot, 'spectator', snapshot.position, true);
}

export function isOwnView(engine: Engine, value: unknown): boolean {
  return isOwn(value, engine.validators.view);
}

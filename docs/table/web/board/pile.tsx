// One pile of any shape, whose cards can be touched.
import { type CSSProperties, useState } from 'react';
import { repeatable } from '../double-taps';
import { Dialog } from '../parts/dialog';
import { usePreferences, useWords } from '../preferences';
import { Card } from '../table/cards';
import { place } from '../table/places';
import { useBoard } from './board';
import { CardClues, PileClues } from './clues';
import { laidBy } from './laid-by';
import { inLanguage } from './languages';
import { isOwnHand, type ViewedPile } from './piles';
import { Area, CardInPile } from './touchables';
import { useBoardWords } from './words';

const MOST_ACROSS = { wide: 18, narrow: 9 };
const MOST_AT_FULL_SIZE = 8;
/** With more players than this, the cards of a trick would cover each other if they lay by seat. */
const MOST_SEATS_ROUND_TRICK = 4;

/** As many across as make lines of even length. */
const evenly = (count: number, most: number): number => Math.ceil(count / Math.ceil(count / most));

/** A face-down layout of six or more lies in lines, as in Golf. */
function acrossOf({ kind, slots: { length } }: ViewedPile, most: number): number {
  if (kind.shape === 'column' || length === 0) return 1;
  if (kind.shape !== 'row') return kind.shape === 'fan' ? evenly(length, most) : length;
  const isGrid = kind.turnable && kind.perPlayer && kind.seenBy === 'nobody' && length >= 6;
  const usual = isGrid ? Math.ceil(Math.sqrt(length)) : evenly(length, Math.ceil(most * 0.7));
  return Math.min(kind.across ?? usual, length);
}

function sizeOf({ kind, slots }: ViewedPile): 'large' | 'small' | undefined {
  if (kind.large) return 'large';
  return kind.shape !== 'column' && slots.length > MOST_AT_FULL_SIZE ? 'small' : undefined;
}

/** The number of cards in a stack. If they are in plain sight, it opens them all. */
function Count({ pile }: { pile: ViewedPile }) {
  const { kit, scene } = useBoard();
  const [words, { close }] = [useBoardWords(), useWords()];
  const [open, setOpen] = useState(false);
  const { cards, slots } = pile;
  const name = scene.text.pile(pile.place);
  // The top of a foundation says what is under it.
  if (cards.length === slots.length || (pile.kind.isRow && !cards.includes(null))) return null;
  if (cards.includes(null) || pile.kind.seenBy === 'nobody') {
    return <b className="count">{cards.length}</b>;
  }
  return (
    <>
      <button
        type="button"
        className="count"
        aria-label={`${words.lookThrough(name)}, ${words.count(cards.length)}`}
        onClick={() => setOpen(true)}
      >
        {cards.length}
      </button>
      {open && (
        <Dialog
          title={name}
          buttons={<button type="submit">{close}</button>}
          onClose={() => setOpen(false)}
        >
          <div className="spread-out">
            {cards.map((card, position) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: copies of a card differ only by position
              <Card key={position} card={card} text={scene.text} Face={kit.Face} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

function useCaption(pile: ViewedPile): string {
  const { view, scene } = useBoard();
  const { language } = usePreferences();
  const { caption, name, isRow, shape } = pile.kind;
  if (typeof caption === 'function') return caption(pile.cards, pile.place, view);
  const isPlain = name === 'hands' || isRow || shape === 'trick';
  return inLanguage(caption, language) ?? (isPlain ? '' : scene.text.label(name));
}

/** By card, how far round the table its player sits from the viewer, if each has laid just one. */
function useTrick(pile: ViewedPile) {
  const { view, scene } = useBoard();
  const { players } = view.options;
  if (pile.kind.shape !== 'trick') return { owners: [], turns: undefined };
  const owners = laidBy(pile, scene.past);
  const bySeat =
    players <= MOST_SEATS_ROUND_TRICK &&
    !pile.kind.large &&
    !owners.includes(undefined) &&
    new Set(owners).size === owners.length;
  const first = view.viewer === 'spectator' ? 0 : view.viewer;
  return {
    owners,
    turns: bySeat ? owners.map((owner = 0) => (owner - first) / players) : undefined,
  };
}

export function Pile({ pile }: { pile: ViewedPile }) {
  const { view, scene } = useBoard();
  const { text, upcoming } = scene;
  const caption = useCaption(pile);
  const { owners, turns } = useTrick(pile);
  const { kind, slots } = pile;
  if (kind.shape === 'hidden') return null;
  const taker = upcoming?.type === 'trickWon' && 'player' in upcoming ? upcoming.player : null;
  const wide = acrossOf(pile, MOST_ACROSS.wide);
  const style = {
    '--wide': wide,
    '--narrow': acrossOf(pile, MOST_ACROSS.narrow),
  };
  return (
    <figure
      className={isOwnHand(pile, view) ? 'zone own-hand' : 'zone'}
      data-size={sizeOf(pile)}
      data-captioned={typeof kind.caption === 'function' || undefined}
      data-shape={turns ? 'ring' : kind.shape}
      aria-label={text.pile(pile.place)}
      style={style as CSSProperties}
      {...(kind.name === 'stock' && view.options.players === 1 && repeatable)}
    >
      <div
        className={wide === 1 ? 'cards single' : 'cards'}
        {...place(pile.place.zone, pile.place.player, pile.place.index)}
      >
        {slots.length === 0 && kind.shape !== 'trick' && <span className="card gap" />}
        {slots.map((slot) => {
          const owner = owners[slot.position];
          return (
            <div
              key={slot.key}
              className={`slot${slot.card === null ? ' down' : ''}${owner === taker ? ' best' : ''}`}
              style={{ '--turn': turns?.[slot.position] } as CSSProperties}
            >
              <CardInPile pile={pile} slot={slot} />
              <CardClues pile={pile} position={slot.position} />
              {owner !== undefined && <bdi>{text.player(owner)}</bdi>}
            </div>
          );
        })}
        <Count pile={pile} />
        <Area target={pile.key} label={text.pile(pile.place)} />
      </div>
      {caption && <figcaption>{caption}</figcaption>}
      {kind.name !== 'stock' && <PileClues pile={pile} />}
    </figure>
  );
}

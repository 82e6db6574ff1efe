import type { CSSProperties } from 'react';
import { seatsFrom } from 'tapete';
import { useBoard } from '../board/board';
import { PileClues } from '../board/clues';
import { Pile } from '../board/pile';
import type { SettledPile } from '../board/pile-looks';
import type { ViewedPile } from '../board/piles';
import { seatKey } from '../board/targets';
import { Area, CardInPile } from '../board/touchables';
import { Holdings } from '../board/zones';
import { useWords } from '../preferences';
import { useSession } from '../session';
import { Spread } from './cards';
import { place } from './places';

/** Whether a player's pile has cards to be read, for which the side of the table is too narrow. */
function needsRoom({ name, perPlayer, shape, seenBy, turnable }: SettledPile): boolean {
  if (name === 'hands') return shape === 'row';
  return perPlayer && ['fan', 'row', 'column'].includes(shape) && (turnable || seenBy !== 'owner');
}

/** Everyone but the viewer, clockwise: up the left side, along the top and down the right. */
export function Opponents() {
  const { kit, view } = useBoard();
  const { viewer, options } = view;
  const others = seatsFrom(viewer === 'spectator' ? 0 : viewer, options.players).filter(
    (player) => player !== viewer,
  );
  const roomy = kit.piles.some(needsRoom);
  // On a phone, a look's own plates may be narrow, but the usual ones need half its width.
  const hasRows = kit.piles.some(({ perPlayer, shape }) => perPlayer && shape === 'row');
  const paired = !hasRows && !kit.look.Tally && others.length > 3;
  const perSide = roomy || others.length < 3 ? 0 : others.length < 8 ? 1 : 2;
  const sides = {
    left: others.slice(0, perSide),
    top: others.slice(perSide, others.length - perSide),
    right: others.slice(others.length - perSide),
  };
  return (
    <div
      className={`opponents${roomy ? ' roomy' : ''}${paired ? ' paired' : ''}`}
      style={{ '--seats': others.length } as CSSProperties}
    >
      {Object.entries(sides).map(([side, players]) => (
        <div key={side} className={side}>
          {players.map((player) => (
            <Seat key={player} player={player} />
          ))}
        </div>
      ))}
    </div>
  );
}

function Seat({ player }: { player: number }) {
  const { piles, scene } = useBoard();
  const hand = piles.find(({ kind, place }) => kind.name === 'hands' && place.player === player);
  return (
    <div className="seat">
      <Plate player={player} />
      <div className="seat-cards">
        {hand && (hand.kind.shape === 'fan' ? <Fan pile={hand} /> : <Pile pile={hand} />)}
        <Holdings player={player} />
      </div>
      <Area target={seatKey(player)} label={scene.text.player(player)} />
    </div>
  );
}

function Fan({ pile }: { pile: ViewedPile }) {
  return (
    <>
      <div
        className="fan"
        style={{ '--count': pile.slots.length } as CSSProperties}
        {...place(pile.place.zone, pile.place.player)}
      >
        <Spread>
          {pile.slots.map((slot) => (
            <CardInPile key={slot.key} pile={pile} slot={slot} />
          ))}
        </Spread>
      </div>
      <PileClues pile={pile} />
    </>
  );
}

export function Plate({ player }: { player: number }) {
  const { kit, scene } = useBoard();
  const { view, text } = scene;
  const words = useWords();
  const presence = useSession(({ occupants }) => occupants[player]?.presence);
  const won = view.result?.winners.includes(player);
  return (
    <div
      className={won ? 'plate won' : 'plate'}
      aria-current={view.activePlayers.includes(player)}
      style={{ '--hue': 85 + player * 137 } as CSSProperties}
      data-seat={player}
    >
      <p className="who">
        {text.number(player + 1)}
        {presence === 'away' && <b> · {words.away}</b>}
        {presence === 'left' && <b> · {words.left}</b>}
        {!presence && ` · ${words.bot}`}
      </p>
      <p className="name" title={text.player(player)}>
        <bdi>{text.player(player)}</bdi>
      </p>
      <p className="tally">
        <kit.Tally {...scene} player={player} />
        {won && <em>★ {words.winner}</em>}
      </p>
      {player === view.viewer && <Area target={seatKey(player)} label={text.player(player)} />}
    </div>
  );
}

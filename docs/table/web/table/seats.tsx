import type { CSSProperties } from 'react';
import { seatsFrom } from 'tapete';
import type { Kit, Scene } from '../games/kit';
import { useWords } from '../preferences';
import { useSession } from '../session';
import { Card, Spread } from './cards';
import { place } from './places';

interface Props {
  kit: Kit;
  scene: Scene;
}

/** Everyone but the viewer, clockwise: up the left side, along the top and down the right. */
export function Opponents({ kit, scene }: Props) {
  const { viewer, options } = scene.view;
  const others = seatsFrom(viewer === 'spectator' ? 0 : viewer, options.players).filter(
    (player) => player !== viewer,
  );
  const perSide = others.length < 3 ? 0 : others.length < 8 ? 1 : 2;
  const sides = {
    left: others.slice(0, perSide),
    top: others.slice(perSide, others.length - perSide),
    right: others.slice(others.length - perSide),
  };
  return (
    <div className="opponents">
      {Object.entries(sides).map(([side, players]) => (
        <div key={side} className={side}>
          {players.map((player) => (
            <div key={player} className="seat">
              <Plate kit={kit} scene={scene} player={player} />
              <Fan kit={kit} scene={scene} player={player} />
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}

function Fan({ kit, scene: { view, text }, player }: Props & { player: number }) {
  const cards = view.hands[player];
  return (
    <div
      className="fan"
      style={{ '--count': cards.length } as CSSProperties}
      {...place('hand', player)}
    >
      <Spread>
        {cards.map((card, position) => (
          <Card key={card ?? `hidden-${position}`} card={card} text={text} Face={kit.Face} />
        ))}
      </Spread>
    </div>
  );
}

export function Plate({ kit, scene, player }: Props & { player: number }) {
  const { view, text } = scene;
  const words = useWords();
  const presence = useSession(({ occupants }) => occupants[player]?.presence);
  const won = view.result?.winners.includes(player);
  return (
    <div
      className={won ? 'plate won' : 'plate'}
      aria-current={view.activePlayers.includes(player)}
      style={{ '--hue': 85 + player * 137 } as CSSProperties}
      {...place('won', player)}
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
    </div>
  );
}

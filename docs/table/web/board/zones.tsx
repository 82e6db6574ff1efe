// Which piles are drawn in the middle of the table, at a seat, and in front of the viewer.
import type { CSSProperties } from 'react';
import { sum } from 'tapete';
import { useBoard } from './board';
import { Facts, Secrets } from './facts';
import { Pile } from './pile';
import type { SettledPile } from './pile-looks';
import { isOwnHand, type ViewedPile } from './piles';

/** A longer row is a supply of places, such as for melds, whose empty ones need not show. */
const LONGEST_FIXED_ROW = 10;

/** Gives the piles of a kind that are worth their room: an empty one mostly is not. */
function useWorthDrawing(): (name: string, player?: number) => ViewedPile[] {
  const { kit, piles, move } = useBoard();
  return (name, player) => {
    const all = piles.filter(
      ({ kind, place }) => kind.name === name && place.player === player && kind.shape !== 'hidden',
    );
    const keepsPlace = ({ kind }: ViewedPile) =>
      kit.look.layout?.flat().includes(name) ||
      (player === undefined &&
        (kind.shape === 'trick' ||
          kind.actions.length > 0 ||
          (kind.isRow && kind.shape !== 'fan' && all.length <= LONGEST_FIXED_ROW)));
    return all.filter((pile) => pile.cards.length > 0 || keepsPlace(pile) || move.isOpen(pile.key));
  };
}

const drawAll = (piles: readonly ViewedPile[]) =>
  piles.map((pile) => <Pile key={pile.key} pile={pile} />);

/** For a look's components. */
export function NamedPile({
  name,
  player,
  index,
}: {
  name: string;
  player?: number;
  index?: number;
}) {
  const { piles } = useBoard();
  const named = piles.filter(({ kind, place }) => kind.name === name && place.player === player);
  return drawAll(named.filter(({ place }) => index === undefined || place.index === index));
}

export function Centre() {
  const { kit } = useBoard();
  const worthDrawing = useWorthDrawing();
  const placed = kit.look.layout ?? [];
  const left = kit.piles.filter(
    ({ name, perPlayer }) => !perPlayer && !placed.flat().includes(name),
  );
  const namesOf = (kinds: readonly SettledPile[]) => kinds.map(({ name }) => name);
  const counts = left.filter(({ shape }) => shape === 'count');
  const singles = left.filter((kind) => !kind.isRow && !counts.includes(kind));
  const rows = [
    ...placed,
    namesOf(singles),
    ...namesOf(left.filter((kind) => kind.isRow && !counts.includes(kind))).map((name) => [name]),
  ].map((names) => names.map((name) => ({ name, piles: worthDrawing(name) })));
  const fixed = ({ name, piles }: (typeof rows)[number][number]) =>
    name === '' ? 1 : piles.filter(({ kind }) => ['stack', 'column'].includes(kind.shape)).length;
  const across = Math.max(1, ...rows.map((row) => sum(row, fixed)));
  return (
    <>
      <div className="zones overview">
        {drawAll(counts.flatMap(({ name }) => worthDrawing(name)))}
        <Facts />
      </div>
      <div className="middle" style={{ '--piles': across } as CSSProperties}>
        {rows.map((row) => (
          <div key={row.map(({ name }) => name).join()} className="zones">
            {row.map(({ name, piles }, at) =>
              // biome-ignore lint/suspicious/noArrayIndexKey: gaps have no names, and never move
              name === '' ? <span key={at} className="zone-gap" /> : drawAll(piles),
            )}
          </div>
        ))}
      </div>
    </>
  );
}

/** What lies in front of a player, besides their hand. */
export function Holdings({ player }: { player: number }) {
  const { kit } = useBoard();
  const worthDrawing = useWorthDrawing();
  const kinds = kit.piles.filter(({ name, perPlayer }) => perPlayer && name !== 'hands');
  return (
    <div className="zones holdings">
      {drawAll(kinds.flatMap(({ name }) => worthDrawing(name, player)))}
      <Secrets player={player} />
    </div>
  );
}

/** All that the viewer has. An empty hand keeps its room, if the game has ever used one. */
export function Own({ player }: { player: number }) {
  const { view, piles, scene } = useBoard();
  const hand = piles.find((pile) => isOwnHand(pile, view));
  const wasUsed = () =>
    scene.past.some((event) => (event as { to?: { zone?: string } }).to?.zone === hand?.place.zone);
  return (
    <div className="own">
      <Holdings player={player} />
      {hand && (hand.cards.length > 0 || (!view.result && wasUsed())) && <Pile pile={hand} />}
    </div>
  );
}

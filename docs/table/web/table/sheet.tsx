import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Text } from 'tapete/text';

/** Longer names than this, together, are set upright. */
const MOST_LETTERS_ACROSS = 25;

interface Props {
  text: Text;
  caption: string;
  corner?: string;
  /** How to read a cell. */
  legend?: string;
  rows?: readonly { heading: string; cell(player: number): ReactNode }[];
  totalsHeading: string;
  totals: readonly number[];
}

export function Sheet({ text, caption, corner, legend, rows = [], totalsHeading, totals }: Props) {
  const players = [...totals.keys()];
  const letters = players.map((player) => text.player(player)).join('').length;
  const crowded = players.length > 5 || letters > MOST_LETTERS_ACROSS;
  const sheet = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new row brings the newest into view
  useLayoutEffect(() => {
    sheet.current?.scrollTo({ top: sheet.current.scrollHeight });
  }, [rows.length, text]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={sheet} className="sheet" aria-label={caption} tabIndex={0}>
      <h2>{caption}</h2>
      <table className={crowded ? 'crowded' : undefined}>
        <thead>
          <tr>
            <td>{corner}</td>
            {players.map((player) => (
              <th key={player} scope="col">
                <bdi>{text.player(player)}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ heading, cell }) => (
            <tr key={heading}>
              <th scope="row">{heading}</th>
              {players.map((player) => (
                <td key={player}>{cell(player)}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{totalsHeading}</th>
            {players.map((player) => (
              <td key={player}>{text.number(totals[player])}</td>
            ))}
          </tr>
        </tfoot>
      </table>
      {legend && rows.length > 0 && <p className="key">{legend}</p>}
    </section>
  );
}

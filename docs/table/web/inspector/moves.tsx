import { useState } from 'react';
import { type BaseView, bySeat } from 'tapete';
import type { Analysis } from 'tapete/bots';
import type { Text } from 'tapete/text';
import { think } from '../bots/think';
import { type Inspection, nameOf, play } from './inspection';

/** The rest can be made on the table, as that seat. */
const MOST_LISTED = 30;

type Listed = Pick<Analysis, 'action'> & Partial<Analysis>;

interface Props {
  now: Inspection;
  text: Text;
}

function SeatMoves({ now, text, view }: Props & { view: BaseView }) {
  const [analysis, setAnalysis] = useState<{ of: Inspection; rows: readonly Analysis[] | null }>();
  const rows = analysis?.of === now ? analysis.rows : undefined;
  const moves: readonly Listed[] = rows ?? view.legalActions.map((action) => ({ action }));
  const isAwaited = view.activePlayers.some((player) => player === view.viewer);

  async function analyse(): Promise<void> {
    setAnalysis({ of: now, rows: await think('analyse', view).catch(() => null) });
  }

  return (
    <details className="moves" open={isAwaited}>
      <summary>{`${nameOf(view.viewer)} ${isAwaited ? 'is to move' : 'may act out of turn'}`}</summary>
      <button type="button" onClick={analyse}>
        Ask the bot
      </button>
      {rows === null && <p role="alert">The bot has failed. The console says why.</p>}
      <ol>
        {moves.slice(0, MOST_LISTED).map(({ action, value, visits }) => (
          <li key={JSON.stringify(action)}>
            <button type="button" title={JSON.stringify(action)} onClick={() => play(now, action)}>
              {text.action(action)}
            </button>
            {value !== undefined && <small>{`${value.toFixed(3)} · playouts: ${visits}`}</small>}
          </li>
        ))}
      </ol>
      {(moves.length > MOST_LISTED || view.moreActions) && (
        <p>There are more. See the table as this player to make any of them.</p>
      )}
    </details>
  );
}

/** What each seat can do, and what the bot makes of it from that seat's view. */
export function Moves({ now, text }: Props) {
  const { game, options, moments } = now.timeline;
  return bySeat(options.players, (seat) => game.view(moments[now.at].state, seat))
    .filter(({ legalActions }) => legalActions.length > 0)
    .map((view) => <SeatMoves key={view.viewer} now={now} text={text} view={view} />);
}

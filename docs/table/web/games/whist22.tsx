import { type Whist22Extras, whist22En, whist22Es, whist22It } from 'tapete/text';
import { whist22 } from 'tapete/whist22';
import type { Look, LookProps } from '../../look';
import { useWords } from '../preferences';
import { Card, Hand, Played, Stock } from '../table/cards';
import { Move } from '../table/move';
import { place } from '../table/places';
import { Sheet } from '../table/sheet';
import { summaryOf } from './summaries';
import { TarotFace } from './tarot-face';

type Props = LookProps<typeof whist22, Whist22Extras>;

export const look: Look<typeof whist22, Whist22Extras> = {
  game: whist22,
  words: [whist22En, whist22Es, whist22It],
  ...summaryOf('whist22'),
  piles: { won: { shape: 'hidden' } },
  emblem: [7, 21, 'joker'],
  Face: TarotFace,
  Tally,
  Centre,
  Controls,
  ScoreSheet,
};

function Tally({ view, text: { labels, number }, player }: Props & { player: number }) {
  const bid = view.bids[player];
  return (
    <>
      <span>
        {labels.points} <b>{number(view.points[player])}</b>
      </span>
      {bid !== null && (
        <span className={bid === view.tricksWon[player] ? 'met' : 'unmet'}>
          {labels.tricksWon} <b>{`${view.tricksWon[player]}/${bid}`}</b>
        </span>
      )}
      {view.eliminated[player] && <em>{labels.eliminated}</em>}
      {view.dealer === player && !view.eliminated[player] && <em>{labels.dealer}</em>}
    </>
  );
}

function Centre({ view, text, upcoming }: Props) {
  const taker = upcoming?.type === 'trickWon' ? upcoming.player : null;
  return (
    <>
      <div className="legend">
        <Stock count={view.stockCount} />
        <p>
          {text.labels.round} {view.round} · {text.phase(view.phase)}
        </p>
      </div>
      <ol className="trick" aria-label={text.labels.trick} {...place('trick')}>
        {view.trick.map(({ player, card, value }) => (
          <Played key={card} name={text.player(player)} best={player === taker}>
            <Card card={card} text={text} Face={TarotFace} />
            {card === 'joker' && value !== null && <b className="badge">{value}</b>}
          </Played>
        ))}
      </ol>
    </>
  );
}

function Controls({ player, ...scene }: Props & { player: number }) {
  const { view, text, myTurn } = scene;
  const words = useWords();
  const hand = view.hands[player];
  // Every bid is offered, so that one which is refused can say why.
  const bids = Array.from({ length: view.handSize + 1 }, (_, tricks) => tricks);
  return (
    <>
      <div className="actions">
        {myTurn &&
          view.phase === 'bidding' &&
          bids.map((tricks) => (
            <Move key={tricks} scene={scene} action={{ type: 'bid', player, tricks }} look="chip">
              {tricks}
            </Move>
          ))}
        {myTurn &&
          view.legalActions
            .filter(({ type }) => type === 'declareJoker' || type === 'playBlind')
            .map((action) => <Move key={text.action(action)} scene={scene} action={action} />)}
        {view.blind && hand.length > 0 && <p className="tip">{words.blind}</p>}
      </div>
      <Hand player={player} label={text.labels.hand}>
        {hand.map((card) => (
          <Move
            key={card}
            scene={scene}
            action={card === null ? { type: 'playBlind', player } : { type: 'play', player, card }}
            look="held"
          >
            <Card card={card} text={text} Face={TarotFace} />
          </Move>
        ))}
      </Hand>
    </>
  );
}

function ScoreSheet({ view, text }: Props) {
  const { labels, number } = text;
  const words = useWords();
  const rows = view.scoreSheet.map(({ round, bids, tricksWon, lost, points }) => ({
    heading: number(round),
    cell: (player: number) =>
      bids[player] !== null && (
        <>
          <small className={lost[player] === 0 ? 'met' : 'unmet'}>
            {tricksWon[player]}/{bids[player]}
          </small>{' '}
          {number(points[player])}
        </>
      ),
  }));
  return (
    <Sheet
      text={text}
      caption={labels.scoreSheet}
      corner={labels.round}
      legend={words.sheetKey}
      rows={rows}
      totalsHeading={labels.points}
      totals={view.points}
    />
  );
}

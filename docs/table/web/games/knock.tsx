import { type KnockAction, type KnockCard, knock } from 'tapete/knock';
import { type KnockExtras, knockEn, knockEs, knockIt } from 'tapete/text';
import type { Look, LookProps } from '../../look';
import { useWords } from '../preferences';
import { Card, Hand, Stock } from '../table/cards';
import { Choice, Move } from '../table/move';
import { place } from '../table/places';
import { Sheet } from '../table/sheet';
import { useDraft } from '../table/use-draft';
import { pick, playsOf, whyNot } from './knock-picks';
import { StandardFace } from './standard-face';
import { summaryOf } from './summaries';

type Props = LookProps<typeof knock, KnockExtras>;

const DISCARDS_SHOWN = 4;

export const look: Look<typeof knock, KnockExtras> = {
  game: knock,
  words: [knockEn, knockEs, knockIt],
  ...summaryOf('knock'),
  emblem: ['7C', 'QH', 'AS'],
  Face: StandardFace,
  Tally,
  Centre,
  Controls,
  ScoreSheet,
};

function Tally({ view, text, player }: Props & { player: number }) {
  return (
    <>
      <span>
        {useWords().cards} <b>{view.hands[player].length}</b>
      </span>
      {view.knocker === player && <em>{text.labels.knocker}</em>}
    </>
  );
}

function Centre(scene: Props) {
  const { view, text } = scene;
  const stock = <Stock count={view.stockCount} />;
  return (
    <div className="piles">
      <figure>
        {view.viewer === 'spectator' ? (
          stock
        ) : (
          <Move scene={scene} action={{ type: 'draw', player: view.viewer }} look="pile">
            {stock}
          </Move>
        )}
        <figcaption>{text.labels.stock}</figcaption>
      </figure>
      <figure>
        <div className="discards" {...place('discards')}>
          {view.discards.slice(-DISCARDS_SHOWN).map((card) => (
            <Card key={card} card={card} text={text} Face={StandardFace} />
          ))}
        </div>
        <figcaption>{text.labels.discards}</figcaption>
      </figure>
    </div>
  );
}

function Controls({ player, ...scene }: Props & { player: number }) {
  const { view, text, hint, myTurn } = scene;
  const words = useWords();
  const [picked = [], setPicked] = useDraft<readonly KnockCard[]>(view);
  const plays = playsOf(view);
  const play = (cards: readonly KnockCard[]): KnockAction => ({
    type: 'play',
    player,
    cards: [...cards],
  });

  function choose(card: KnockCard): void {
    const next = pick(view, picked, card);
    setPicked(next.picked);
    scene.object(next.objection);
  }

  const laying: Props = {
    ...scene,
    attempt(action) {
      const objection = whyNot(view, picked);
      if (objection) scene.object(objection);
      else scene.attempt(action);
    },
  };

  return (
    <>
      <Hand player={player} label={text.labels.hand}>
        {view.hands[player]
          .filter((card) => card !== null)
          .map((card) => (
            <Choice
              key={card}
              look="held"
              label={text.card(card).name}
              allowed={myTurn && plays.some((cards) => cards.includes(card))}
              picked={picked.includes(card)}
              hinted={hint?.type === 'play' && hint.cards.includes(card)}
              onClick={() => (myTurn ? choose(card) : scene.attempt(play([card])))}
            >
              <Card card={card} text={text} Face={StandardFace} />
              {picked.includes(card) && <b className="badge">{picked.indexOf(card) + 1}</b>}
            </Choice>
          ))}
      </Hand>
      <div className="actions">
        {myTurn && (
          <>
            {(['draw', 'pass', 'knock'] as const).map((type) => (
              <Move key={type} scene={scene} action={{ type, player }} look="plain" />
            ))}
            <p className="tip">
              {picked.length > 0 ? (
                <Move scene={laying} action={play(picked)} />
              ) : (
                plays.length > 0 && words.pickCards
              )}
            </p>
          </>
        )}
      </div>
    </>
  );
}

function ScoreSheet({ view, text }: Props) {
  return (
    <Sheet
      text={text}
      caption={text.labels.cardsLeft}
      totalsHeading={useWords().cards}
      totals={view.result?.scores ?? view.hands.map(({ length }) => length)}
    />
  );
}

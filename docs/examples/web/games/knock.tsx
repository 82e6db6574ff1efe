import type { TypesOf } from 'tapete';
import { type KnockCard, knock } from 'tapete/knock';
import { createText, type KnockExtras, knockEn, knockEs, knockIt, type Text } from 'tapete/text';
import { useWords } from '../preferences';
import { Card, Hand, Stock } from '../table/cards';
import { Choice, Move } from '../table/move';
import { place } from '../table/places';
import { Sheet } from '../table/sheet';
import { useDraft } from '../table/use-draft';
import type { Kit, Scene } from './kit';
import { StandardFace } from './standard-face';

type Types = TypesOf<typeof knock>;
type GameText = Text<Types> & KnockExtras;
type Props = Scene<Types, GameText>;

const WORDS = { en: knockEn, es: knockEs, it: knockIt };
const DISCARDS_SHOWN = 4;

export const knockKit: Kit<Types, GameText> = {
  game: knock,
  text: (language, names) => createText(knock, WORDS[language], { names }),
  choices: { sets: ['strict', 'open'], tieBreak: ['high-card', 'shared'] },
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
  const [picked = [], setPicked] = useDraft<KnockCard[]>(view);
  const plays = view.legalActions.flatMap((action) =>
    action.type === 'play' ? [action.cards] : [],
  );
  const play = (cards: KnockCard[]) => ({ type: 'play', player, cards }) as const;
  const beginsPlay = (cards: KnockCard[]) =>
    myTurn && plays.some((legal) => cards.every((card, index) => legal[index] === card));

  /** Adds the card to the set if it can, and otherwise starts again from it, or says why not. */
  function pick(card: KnockCard): void {
    if (picked.includes(card)) setPicked(picked.slice(0, picked.indexOf(card)));
    else {
      const cards = [[...picked, card], [card]].find(beginsPlay);
      if (cards) setPicked(cards);
      else scene.attempt(play([...picked, card]));
    }
  }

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
              onClick={() => pick(card)}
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
                <Move scene={scene} action={play(picked)} />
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

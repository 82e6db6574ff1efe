import { useEffect, useRef } from 'react';
import { trumpsEn, trumpsEs, trumpsIt } from 'tapete/text';
import { type TrumpsGame, trumps } from 'tapete/trumps';
import type { Look, LookProps } from '../../look';
import { useWords } from '../preferences';
import { Card, Hand, Played, Stock } from '../table/cards';
import { Choice, Move } from '../table/move';
import { place } from '../table/places';
import { Sheet } from '../table/sheet';
import { useDraft } from '../table/use-draft';
import { summaryOf } from './summaries';
import { ARROWS, type DeckExtras, Figure, TrumpsFace } from './trumps-face';

type Props = LookProps<TrumpsGame, DeckExtras>;

/** The look of Trumps, for a game made with any deck. */
export function trumpsLook(game: TrumpsGame): Look<TrumpsGame, DeckExtras> {
  const { deck } = game;
  const { tagline, rules } = summaryOf('trumps');
  // The first paragraph of the rules is about the built-in deck.
  const paragraphs = Object.entries(rules ?? {}).map(([language, all]) => [language, all.slice(1)]);
  return {
    game,
    words: [trumpsEn, trumpsEs, trumpsIt].map((words) => ({
      ...words,
      game: game.id,
      extras: (say) => ({ ...words.extras(say), deck }),
    })),
    tagline,
    rules: deck.id === trumps.deck.id ? rules : Object.fromEntries(paragraphs),
    piles: { won: { shape: 'hidden' }, tieBreak: { shape: 'hidden' } },
    // The cards are small there, so they are those with the shortest names.
    emblem: deck.cards
      .toSorted((first, second) => first.name.length - second.name.length)
      .slice(0, 3)
      .map(({ number }) => number),
    Face: TrumpsFace,
    Tally,
    Centre,
    Controls,
    ScoreSheet,
  };
}

export const look = trumpsLook(trumps);

function Tally({ view, text: { labels }, player }: Props & { player: number }) {
  const { tricksToWin } = view.options;
  return (
    <>
      <span>
        {labels.tricksWon} <b>{view.tricksWon[player] + (tricksToWin ? `/${tricksToWin}` : '')}</b>
      </span>
      {view.leader === player && !view.result && <em>{labels.leader}</em>}
    </>
  );
}

function Centre({ view, text, upcoming }: Props) {
  const { call, tieBreakCards, options } = view;
  const tied = tieBreakCards.length > 0;
  const takers = upcoming?.type === 'trickWon' ? [upcoming.player] : view.result?.winners;
  return (
    <>
      <div className="legend">
        <Stock count={view.stockCount} />
        {call ? (
          <p className="call">
            {ARROWS[call.direction]} {text.call(call)}
          </p>
        ) : (
          <p>
            {tied ? text.labels.tieBreak : `${text.labels.round} ${view.round}`}
            {!tied && options.rounds && `/${options.rounds}`}
          </p>
        )}
      </div>
      <ol className="trick" aria-label={text.labels.trick} {...place('trick')}>
        {[...view.trick, ...tieBreakCards].map(({ player, card }) => (
          <Played key={card} name={text.player(player)} best={takers?.includes(player)}>
            <span className="card" data-card={card} {...(tied && place('tieBreak', player))}>
              <TrumpsFace card={card} text={text}>
                {call && (
                  <span className="figure called">
                    <Figure card={card} text={text} category={call.category} />
                  </span>
                )}
              </TrumpsFace>
            </span>
          </Played>
        ))}
      </ol>
    </>
  );
}

function Controls({ player, ...scene }: Props & { player: number }) {
  const { view, text, hint, myTurn } = scene;
  const words = useWords();
  const [picked, setPicked] = useDraft<{ card: number; category: string }>(view);
  const leads = myTurn ? view.legalActions.filter((action) => action.type === 'lead') : [];
  const isPicked = (card: number, category: string) =>
    picked?.card === card && picked.category === category;

  // The two calls come next, and would otherwise be up to 23 figures away by keyboard.
  const calls = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (picked) calls.current?.querySelector('button')?.focus();
  }, [picked]);

  const figures = (card: number) =>
    text.deck.categories.map(({ id: category }) =>
      leads.length > 0 ? (
        <Choice
          key={category}
          look="figure"
          label={`${text.cardName(card)}, ${text.category(category).label}: ${text.value(card, category)}`}
          picked={isPicked(card, category)}
          hinted={hint?.type === 'lead' && hint.card === card && hint.category === category}
          onClick={() => setPicked({ card, category })}
        >
          <Figure card={card} text={text} category={category} />
        </Choice>
      ) : (
        <span
          key={category}
          className={view.call?.category === category ? 'figure called' : 'figure'}
        >
          <Figure card={card} text={text} category={category} />
        </span>
      ),
    );

  function held(card: number | null) {
    if (card === null) return <Card key="hidden" card={null} text={text} Face={TrumpsFace} />;
    const face = (
      <span key={card} className="card" data-card={card}>
        <TrumpsFace card={card} text={text}>
          {figures(card)}
        </TrumpsFace>
      </span>
    );
    if (leads.length > 0) return face;
    const action = { type: 'play', player, card } as const;
    const figure = view.call ? `: ${text.value(card, view.call.category)}` : '';
    return (
      <Move
        key={card}
        scene={scene}
        action={action}
        look="held"
        label={text.action(action) + figure}
      >
        {face}
      </Move>
    );
  }

  return (
    <>
      <Hand player={player} label={text.labels.hand}>
        {view.hands[player].map(held)}
      </Hand>
      <div className="actions" ref={calls}>
        {leads
          .filter(({ card, category }) => isPicked(card, category))
          .map((action) => (
            <Move key={action.direction} scene={scene} action={action}>
              {ARROWS[action.direction]} {text.call(action)}
            </Move>
          ))}
        {leads.length > 0 && !picked && <p className="tip">{words.pickFigure}</p>}
      </div>
    </>
  );
}

function ScoreSheet({ view, text }: Props) {
  const { lastTrick } = view;
  const words = useWords();
  return (
    <>
      <Sheet
        text={text}
        caption={text.labels.scoreSheet}
        corner={text.labels.round}
        rows={view.scoreSheet.map((tricks, index) => ({
          heading: text.number(index + 1),
          cell: (player) => tricks[player],
        }))}
        totalsHeading={words.total}
        totals={view.tricksWon}
      />
      {lastTrick && (
        <section className="last-trick">
          <h2>
            {text.labels.lastTrick}: {text.call(lastTrick.call)}
          </h2>
          {lastTrick.plays.map(({ player, card }) => (
            <p key={card} className={player === lastTrick.winner ? 'met' : undefined}>
              <bdi>{text.player(player)}</bdi> <span>{text.cardName(card)}</span>{' '}
              <span>{text.value(card, lastTrick.call.category)}</span>
            </p>
          ))}
        </section>
      )}
      {text.deck.id === trumps.deck.id && <small>{words.figuresSource}</small>}
    </>
  );
}

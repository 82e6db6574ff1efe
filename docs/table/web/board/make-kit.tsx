// Fills in all that a look leaves out.
import type { ReactNode } from 'react';
import type { Card as AnyCard } from 'tapete';
import { createText, describeGame } from 'tapete/text';
import type { GameWithLook } from '../../games-in';
import type { LookProps, Scene } from '../../look';
import type { Kit } from '../games/kit';
import { Card } from '../table/cards';
import { Move } from '../table/move';
import { Actions } from './actions';
import { useBoard } from './board';
import { faceFor } from './faces';
import { ScoreSheet, Tally } from './facts';
import { settlePiles } from './pile-looks';
import { usualTraits } from './traits';
import { Centre, NamedPile, Own } from './zones';

const PARTS: Pick<LookProps, 'Pile' | 'Card' | 'Move'> = {
  Pile: NamedPile,
  Card: function LookCard({ card }) {
    const { kit, scene } = useBoard();
    return <Card card={card} text={scene.text} Face={kit.Face} />;
  },
  Move: function LookMove(props) {
    const label = typeof props.children === 'string' ? props.children : undefined;
    return <Move {...props} label={label} scene={useBoard().scene} />;
  },
};

function Controls({ player }: { player: number }) {
  return (
    <>
      <Actions player={player} />
      <Own player={player} />
    </>
  );
}

/** The look's component, with the usual one as its children, or else just the usual one. */
function either<Props extends Scene>(
  Own: ((props: Props & LookProps) => ReactNode) | undefined,
  Usual: (props: Props) => ReactNode,
): (props: Props) => ReactNode {
  if (!Own) return Usual;
  return (props) => (
    <Own {...props} {...PARTS}>
      <Usual {...props} />
    </Own>
  );
}

/** A low card, a middling one and a high one. */
function emblemOf(deck: readonly AnyCard[]): AnyCard[] {
  const cards = [...new Set(deck)];
  return [
    ...new Set([0.3, 0.8, 1].flatMap((share) => cards[Math.ceil(share * cards.length) - 1] ?? [])),
  ];
}

export function makeKit({ game, look }: GameWithLook): Kit {
  const description = describeGame(game);
  const { cards } = description;
  const traits = look.traits ?? usualTraits(cards);
  return {
    game,
    look,
    description,
    piles: settlePiles(description, look),
    text: (locale, options) => createText(game, look.words, { ...options, locale }),
    traits,
    emblem: look.emblem ?? emblemOf(cards),
    Face: faceFor(look, cards, traits),
    Tally: either<Scene & { player: number }>(look.Tally, Tally),
    Centre: either<Scene>(look.Centre, Centre),
    Controls: either<Scene & { player: number }>(look.Controls, Controls),
    ScoreSheet: either<Scene>(look.ScoreSheet, ScoreSheet),
  };
}

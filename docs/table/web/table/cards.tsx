import { Children, type CSSProperties, type ReactNode } from 'react';
import type { Card as AnyCard } from 'tapete';
import type { Text } from 'tapete/text';
import { place } from './places';

interface CardProps<C, GameText> {
  /** `null` is a card that the viewer may not see. */
  card: C | null;
  text: GameText;
  Face(props: { card: C; text: GameText }): ReactNode;
  /** In its pile, by which a flight tells face-down cards apart. */
  position?: number;
  /** It lies face down, but the viewer knows it. */
  remembered?: boolean;
  /** Its face has buttons, which an image would hide from a screen reader. */
  hasButtons?: boolean;
}

export function Card<C extends AnyCard, GameText extends Text>(props: CardProps<C, GameText>) {
  const { card, text, Face, position, remembered, hasButtons } = props;
  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: both of its roles take a label
    <span
      className={card === null ? 'card back' : remembered ? 'card remembered' : 'card'}
      data-card={String(card)}
      data-position={position}
      role={hasButtons ? 'group' : 'img'}
      aria-label={text.card(card).name}
    >
      {card !== null && <Face card={card} text={text} />}
    </span>
  );
}

export function Stock({ count }: { count: number }) {
  return (
    <span className={count > 0 ? 'stock card back' : 'stock card gap'} {...place('stock')}>
      <b>{count}</b>
    </span>
  );
}

/** Gives each card its distance from the middle one, by which the styles fan them out. */
export function Spread({ children }: { children: ReactNode }) {
  const middle = (Children.count(children) - 1) / 2;
  return Children.map(children, (card, position) => (
    <div style={{ '--lean': position - middle } as CSSProperties}>{card}</div>
  ));
}

export function Hand(props: { player: number; label: string; children: ReactNode }) {
  return (
    <section className="hand" aria-label={props.label} {...place('hand', props.player)}>
      <Spread>{props.children}</Spread>
    </section>
  );
}

/** A card in the trick, with the name of its player. */
export function Played(props: { name: string; best?: boolean; children: ReactNode }) {
  return (
    <li className={props.best ? 'best' : undefined}>
      {props.children}
      <bdi>{props.name}</bdi>
    </li>
  );
}

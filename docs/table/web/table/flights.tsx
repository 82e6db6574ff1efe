// Flies each card that an event moves, from where it was drawn to where it is drawn now.
import { Component, type ReactNode } from 'react';
import type { Card, Place } from 'tapete';
import type { Step } from '../steps';
import { findPlace } from './places';

const FLIGHT_MS = 380;
const ABOVE_CARDS = 9;
const EASING = 'cubic-bezier(0.25, 0.8, 0.3, 1)';

interface Movement {
  readonly from: Place;
  readonly to: Place;
  readonly card?: Card | null;
  readonly cards?: readonly (Card | null)[];
}

interface Departure {
  readonly card: Card | null;
  readonly element: HTMLElement;
  readonly box: DOMRect;
  readonly to: Place;
  /** Which of the event's cards it is. */
  readonly nth: number;
}

interface Props {
  index: number;
  event: Step['event'];
  pace: number;
  children: ReactNode;
}

/** A class, because no hook can measure the page just before React changes it. */
export class Flights extends Component<Props> {
  getSnapshotBeforeUpdate(before: Props): Departure[] {
    const { index, event, pace } = this.props;
    const still = pace === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (still || index !== before.index + 1 || !event || !isMovement(event)) return [];
    const taken = new Set<HTMLElement>();
    return (event.cards ?? [event.card ?? null]).flatMap((card, nth) => {
      const element = findCard(event.from, card, nth, taken) ?? findPlace(event.from);
      if (!element) return [];
      return { card, element, box: element.getBoundingClientRect(), to: event.to, nth };
    });
  }

  componentDidUpdate(_props: Props, _state: unknown, departures: Departure[]) {
    const taken = new Set<HTMLElement>();
    for (const departure of departures) fly(departure, FLIGHT_MS * this.props.pace, taken);
  }

  render() {
    return this.props.children;
  }
}

function isMovement(event: object): event is Movement {
  // A game's own event may have a `from` and a `to` that are not places.
  return 'from' in event && 'to' in event && ('card' in event || 'cards' in event);
}

/** The card at its position, or face up there, or else the last face down that is not yet `taken`. */
function findCard(
  where: Place,
  card: Card | null,
  nth: number,
  taken: Set<HTMLElement>,
): HTMLElement | undefined {
  const area = findPlace(where);
  const cards = area ? [area, ...area.querySelectorAll<HTMLElement>('[data-card]')] : [];
  const showing = (face: Card | null) =>
    cards.findLast((element) => element.dataset.card === `${face}` && !taken.has(element));
  const position = where.positions?.[nth];
  const placed = cards.find(({ dataset }) => dataset.position === `${position}`);
  const found = placed ?? showing(card) ?? showing(null);
  if (found) taken.add(found);
  return found;
}

function offset(from: DOMRect, to: DOMRect): string {
  const x = to.x + to.width / 2 - (from.x + from.width / 2);
  const y = to.y + to.height / 2 - (from.y + from.height / 2);
  return `translate(${x}px, ${y}px)`;
}

function fly(
  { card, element, box, to, nth }: Departure,
  duration: number,
  taken: Set<HTMLElement>,
): void {
  const landed = findCard(to, card, nth, taken);
  if (landed) {
    const end = landed.getBoundingClientRect();
    const start = `${offset(end, box)} scale(${box.width / end.width})`;
    landed.animate(
      { transform: [start, 'none'], zIndex: [ABOVE_CARDS, ABOVE_CARDS] },
      { duration, easing: EASING },
    );
    return;
  }

  // A pile of won tricks shows no cards, so a copy makes the journey.
  const pile = findPlace(to);
  if (!pile || !element.matches('.card')) return;
  const copy = element.cloneNode(true) as HTMLElement;
  copy.classList.add('flying');
  copy.inert = true;
  copy.style.cssText = `left: ${box.x}px; top: ${box.y}px; --card: ${box.width}px`;
  document.body.append(copy);
  const end = `${offset(box, pile.getBoundingClientRect())} scale(0.3)`;
  const flight = copy.animate(
    { transform: ['none', end], opacity: [1, 1, 0] },
    { duration: duration * 1.4, easing: 'ease-in-out' },
  );
  flight.onfinish = () => copy.remove();
}

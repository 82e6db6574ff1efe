// Flies each card that an event moves, from where it was drawn to where it is drawn now.
import { Component, type ReactNode } from 'react';
import type { Card, Place } from 'tapete';
import type { Step } from '../steps';
import { findPlace } from './places';

const FLIGHT_MS = 380;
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
    return (event.cards ?? [event.card ?? null]).flatMap((card) => {
      const element = findCard(event.from, card) ?? findPlace(event.from);
      return element ? { card, element, box: element.getBoundingClientRect(), to: event.to } : [];
    });
  }

  componentDidUpdate(_props: Props, _state: unknown, departures: Departure[]) {
    for (const departure of departures) fly(departure, FLIGHT_MS * this.props.pace);
  }

  render() {
    return this.props.children;
  }
}

function isMovement(event: object): event is Movement {
  return 'from' in event && 'to' in event;
}

/** The card if it is face up there, or else the last that is face down. */
function findCard(where: Place, card: Card | null): HTMLElement | undefined {
  const area = findPlace(where);
  const cards = area ? [area, ...area.querySelectorAll<HTMLElement>('[data-card]')] : [];
  const showing = (face: Card | null) =>
    cards.findLast(({ dataset }) => dataset.card === `${face}`);
  return showing(card) ?? showing(null);
}

function offset(from: DOMRect, to: DOMRect): string {
  const x = to.x + to.width / 2 - (from.x + from.width / 2);
  const y = to.y + to.height / 2 - (from.y + from.height / 2);
  return `translate(${x}px, ${y}px)`;
}

function fly({ card, element, box, to }: Departure, duration: number): void {
  const landed = findCard(to, card);
  if (landed) {
    const end = landed.getBoundingClientRect();
    const start = `${offset(end, box)} scale(${box.width / end.width})`;
    landed.animate({ transform: [start, 'none'] }, { duration, easing: EASING });
    return;
  }

  // A pile of won tricks shows no cards, so a copy makes the journey.
  const pile = findPlace(to);
  if (!pile) return;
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

import { useState } from 'react';
import { type BaseView, bySeat, type Viewer } from 'tapete';
import type { Text } from 'tapete/text';
import { pilesOf } from '../board/piles';
import { kitFor } from '../games/kits';
import { type Inspection, nameOf } from './inspection';
import type { Timeline } from './timeline';

function Json({ label, value }: { label: string; value: unknown }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{label}</summary>
      {open && <pre>{JSON.stringify(value, null, 1)}</pre>}
    </details>
  );
}

function Lines({ heading, lines }: { heading: string; lines: readonly string[] }) {
  return (
    <>
      <h3>{heading}</h3>
      <pre>{lines.join('\n') || 'Nothing.'}</pre>
    </>
  );
}

function memoryOf({ remembered, toldFacts = [] }: BaseView, text: Text): string[] {
  const cards = remembered.map(({ card, places, position }) => {
    const where = places.map((place) => text.pile(place)).join(' or ');
    return `${text.card(card).face}: ${where}${position === undefined ? '' : `, position ${position}`}`;
  });
  const facts = toldFacts.map(({ place, among, atLeast, positions }) => {
    const faces = among.map((card) => text.card(card).face).join(' ');
    const which = positions ? `positions ${positions.join(', ')}` : `at least ${atLeast}`;
    return `${text.pile(place)}: ${which} among ${faces}`;
  });
  return [...cards, ...facts];
}

function textFor({ game, options }: Timeline, viewer: Viewer): Text {
  const names = bySeat(options.players, nameOf);
  return kitFor(game.id).text('en', { names, viewer });
}

/** On the table, cards overlap and a stack shows only its top. */
export function OpenPiles({ now: { timeline, at } }: { now: Inspection }) {
  const text = textFor(timeline, 'spectator');
  const view = timeline.game.openView(timeline.moments[at].state);
  const lines = pilesOf(kitFor(view.game), view)
    .filter(({ cards }) => cards.length > 0)
    .map(
      ({ place, cards }) =>
        `${text.pile(place)}: ${cards.map((card) => text.card(card).face).join(' ')}`,
    );
  return (
    <div className="open-piles">
      <Lines heading="Every pile, with its top card last" lines={lines} />
      <Json label="The open view as JSON" value={view} />
    </div>
  );
}

function Knowledge({ now: { timeline, at }, viewer }: { now: Inspection; viewer: Viewer }) {
  const { game, moments } = timeline;
  const { state, events: raw, frames } = moments[at];
  const text = textFor(timeline, viewer);
  const view = game.view(state, viewer);
  const events = at === 0 ? frames(viewer).map(({ event }) => event) : game.viewEvents(raw, viewer);
  return (
    <>
      <Lines heading="Events" lines={text.log(events)} />
      <Lines heading="Memory" lines={memoryOf(view, text)} />
      <Json label="Events as JSON" value={events} />
      <Json label="View as JSON" value={view} />
    </>
  );
}

function OneViewer({ now, viewer }: { now: Inspection; viewer: Viewer }) {
  const [open, setOpen] = useState(false);
  return (
    <details className="viewer" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>What {viewer === 'spectator' ? 'a spectator' : `player ${viewer}`} knows</summary>
      {open && <Knowledge now={now} viewer={viewer} />}
    </details>
  );
}

/** What each viewer was told of the latest move, and what they remember. */
export function Viewers({ now }: { now: Inspection }) {
  const { options, actions, moments } = now.timeline;
  const viewers: Viewer[] = [...bySeat(options.players, (seat) => seat), 'spectator'];
  const latest = { action: actions[now.at - 1], events: moments[now.at].events };
  return (
    <>
      {viewers.map((viewer) => (
        <OneViewer key={viewer} now={now} viewer={viewer} />
      ))}
      {now.at > 0 && <Json label="The latest move, as the host has it" value={latest} />}
      <Json
        label="The options and moves so far"
        value={{ options, actions: actions.slice(0, now.at) }}
      />
    </>
  );
}

import type { Text } from 'tapete/text';
import { Boundary } from '../parts/boundary';
import { Controls } from './controls';
import { FailureForm } from './failure-form';
import { useInspection } from './inspection';
import { Moves } from './moves';
import { OpenPiles, Viewers } from './viewers';

/** `text` is the table's, and so speaks to whoever it is seen as. */
export function Panel({ text }: { text: Text }) {
  const { now } = useInspection();
  if (!now) return null;
  const { timeline, at } = now;
  const isAtFault = timeline.fault && at === timeline.moments.length - 1;
  return (
    <section className="inspector" lang="en" aria-labelledby="inspector">
      <h2 id="inspector">Inspector</h2>
      <Controls now={now} />
      <p className="notice refusal" role="alert">
        {isAtFault &&
          `Move ${at + 1}, ${JSON.stringify(timeline.actions[at])}, fails. ${timeline.fault}`}
      </p>
      <FailureForm now={now} />
      <Boundary occasion={now}>
        {now.eyes === 'open' && <OpenPiles now={now} />}
        <Moves now={now} text={text} />
      </Boundary>
      <Boundary occasion={now}>
        <Viewers now={now} />
      </Boundary>
    </section>
  );
}

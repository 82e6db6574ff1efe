import { type FormEvent, useState } from 'react';
import { type Inspection, inspect, show } from './inspection';
import { readFailure } from './read-failure';
import { describeError } from './timeline';

const NOT_A_FAILURE =
  'Paste the whole message, with its lines “const options” and “const actions”, or the error as JSON.';

const cutShort = (omitted: number): string =>
  `The message leaves out the last ${omitted} actions, so this is not yet the broken move. Paste JSON.stringify(error) to get there.`;

export function FailureForm({ now }: { now: Inspection }) {
  const [pasted, setPasted] = useState('');
  const [report, setReport] = useState('');

  function open(event: FormEvent): void {
    event.preventDefault();
    const failure = readFailure(pasted);
    try {
      if (failure) show(inspect(now.timeline.game, failure, now.eyes));
      setReport(failure?.omitted ? cutShort(failure.omitted) : (failure?.heading ?? NOT_A_FAILURE));
    } catch (error) {
      setReport(`With these options, setup threw ${describeError(error)}`);
    }
  }

  return (
    <details>
      <summary>Open a checkGame failure</summary>
      <form onSubmit={open}>
        <textarea
          name="failure"
          aria-label="The message of the failure"
          rows={4}
          spellCheck={false}
          value={pasted}
          onChange={({ target }) => setPasted(target.value)}
        />
        <button type="submit">Go to the broken move</button>
        <pre aria-live="polite">{report}</pre>
      </form>
    </details>
  );
}

import { type FormEvent, useState } from 'react';
import { bySeat } from 'tapete';
import { repeatable } from '../double-taps';
import { type Eyes, type Inspection, inspect, nameOf, show } from './inspection';
import { describeError } from './timeline';

function EyesField({ now }: { now: Inspection }) {
  const choices: [Eyes, string][] = [
    ['turn', 'Whoever is awaited'],
    ...bySeat(now.timeline.options.players, (seat): [Eyes, string] => [seat, nameOf(seat)]),
    ['spectator', 'A spectator'],
    ['open', 'All cards open'],
  ];
  return (
    <label className="row">
      See as
      <select
        name="eyes"
        value={now.eyes}
        onChange={({ target }) => show({ ...now, eyes: choices[target.selectedIndex][0] })}
      >
        {choices.map(([eyes, label]) => (
          <option key={eyes} value={eyes}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

function Stepper({ now }: { now: Inspection }) {
  const { at, timeline } = now;
  const last = timeline.moments.length - 1;
  const button = (label: string, symbol: string, to: number) => (
    <button
      type="button"
      aria-label={label}
      aria-disabled={to < 0 || to > last}
      onClick={() => show({ ...now, at: to })}
    >
      {symbol}
    </button>
  );
  return (
    <div className="row" {...repeatable}>
      {button('Step back', '‹', at - 1)}
      <input
        type="range"
        aria-label="Move"
        max={last}
        value={at}
        onChange={({ target }) => show({ ...now, at: target.valueAsNumber })}
      />
      {button('Step forward', '›', at + 1)}
      <span className="position">{`${at} of ${last}`}</span>
    </div>
  );
}

function SeedForm({ now: { timeline, eyes } }: { now: Inspection }) {
  const [typed, setTyped] = useState(String(timeline.options.seed ?? ''));
  const [refusal, setRefusal] = useState('');

  function deal(event: FormEvent): void {
    event.preventDefault();
    // As in code, where 7 is a number.
    const seed = /^-?\d{1,15}$/.test(typed) ? Number(typed) : typed;
    try {
      show(inspect(timeline.game, { options: { ...timeline.options, seed }, actions: [] }, eyes));
      setRefusal('');
    } catch (error) {
      setRefusal(describeError(error));
    }
  }

  return (
    <form className="row" onSubmit={deal}>
      <label className="row">
        Seed
        <input
          name="seed"
          required
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <button type="submit">Deal again</button>
      <p className="notice refusal" role="alert">
        {refusal}
      </p>
    </form>
  );
}

export function Controls({ now }: { now: Inspection }) {
  return (
    <>
      <EyesField now={now} />
      <Stepper now={now} />
      <SeedForm key={now.timeline.options.seed} now={now} />
    </>
  );
}

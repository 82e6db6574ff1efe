// The buttons of the move in the making, and a line that says what there is to touch.
import { useEffect, useRef } from 'react';
import type { Card as AnyCard } from 'tapete';
import type { Text } from 'tapete/text';
import { Card } from '../table/cards';
import { Choice } from '../table/move';
import { Amount } from './amount';
import { useBoard } from './board';
import { colourNamed } from './colours';
import { itemOf } from './description';
import { Die, holdsDice } from './dice';
import type { Draft, Question } from './draft';
import type { PartialAction } from './targets';
import { tipsOf } from './tips';
import { useBoardWords } from './words';

/** More numbers than this go on a slider. */
const MOST_CHIPS = 15;
const LONGEST_CHIP = 2;

/** The type of action, and what has been chosen for it so far. */
function soFar({ type, ...fields }: PartialAction, text: Text): string {
  const chosen = Object.entries(fields)
    .filter(([, value]) => value !== null && !(Array.isArray(value) && value.length === 0))
    .map(([field, value]) => text.choice(type, field, value));
  return [text.actionType(type), ...chosen].join(' ');
}

function Answers({ question }: { question: Question }) {
  const { kit, scene, move } = useBoard();
  const { text } = scene;
  const { action, field, values, ranges } = question;
  const held = kit.description.actions[action.type].fields[field];
  const { kind } = itemOf(held);
  const numbers = values.filter((value) => typeof value === 'number');
  const slides = ranges.length > 0 || (kind === 'number' && numbers.length > MOST_CHIPS);
  const listed = slides ? values.filter((value) => typeof value !== 'number') : values;
  const labels = listed.map((value) => text.choice(action.type, field, value));
  const areChips = labels.every((label) => label.length <= LONGEST_CHIP);

  function button(value: unknown, label: string) {
    const answer = move.answer(question, value);
    const die = holdsDice(field, held) && typeof value === 'number' && <Die pips={value} />;
    const card = kind === 'card' && kit.description.cards.includes(value as AnyCard) && (
      <Card card={value as AnyCard} text={text} Face={kit.Face} />
    );
    const swatch = !card && (colourNamed(value) ?? colourNamed(label));
    return (
      <Choice
        key={JSON.stringify(value)}
        look={die || card ? 'held' : areChips ? 'chip' : 'plain'}
        hinted={move.isHinted(answer)}
        onClick={() => move.take(answer)}
      >
        {swatch && <span className="swatch" style={{ background: swatch }} />}
        {die || card || label}
      </Choice>
    );
  }

  return (
    <fieldset className="question">
      <legend>
        {soFar(action, text)} · {text.label(field)}
      </legend>
      {slides && <Amount question={{ ...question, values: numbers }} />}
      {listed.map((value, index) => button(value, labels[index]))}
    </fieldset>
  );
}

/** A button that has done its job is gone, and the keyboard must not be left with nothing. */
function useFocusAfterStep({ steps }: Draft) {
  const area = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is to run after each step
  useEffect(() => {
    const open = '.choice[aria-disabled="false"]:not([aria-pressed="true"])';
    const felt = area.current?.closest('.felt');
    if (document.activeElement !== document.body) return;
    const next =
      area.current?.querySelector<HTMLElement>(open) ?? felt?.querySelector<HTMLElement>(open);
    next?.focus({ preventScroll: true });
  }, [steps.length]);
  return area;
}

export function Actions({ player }: { player: number }) {
  const { kit, scene, move } = useBoard();
  const { text } = scene;
  const words = useBoardWords();
  const { draft, back } = move;
  const begun = draft.steps.length > 0;
  const area = useFocusAfterStep(draft);
  // "Call hearts" and "Call hearts, alone" are clearer than a no and a yes.
  const endings = (question: Question) =>
    question.values.map((value) => move.answer(question, value));
  const isLastYesOrNo = (question: Question) =>
    question.values.every((value) => typeof value === 'boolean') &&
    question.values.length > 0 &&
    endings(question).every((action) => move.drafter?.ask(action).complete);
  const questions = draft.questions.filter((question) => !isLastYesOrNo(question));
  const whole = [
    ...draft.ways.filter(({ complete }) => complete).map(({ action }) => action),
    ...draft.questions.filter(isLastYesOrNo).flatMap(endings),
  ];
  const tips = tipsOf(draft, text, words, kit.look.oneTouch);

  useEffect(() => {
    if (!begun) return;
    const onKeyDown = ({ key }: KeyboardEvent) =>
      key === 'Escape' && !document.querySelector('dialog') && back();
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [begun, back]);

  return (
    <div className="actions building" ref={area}>
      {whole.map((action) => (
        <Choice
          key={JSON.stringify(action)}
          optional={kit.description.actions[action.type].optional}
          hinted={move.isHinted(action)}
          onClick={() => move.send(action)}
        >
          {text.action({ ...action, player })}
        </Choice>
      ))}
      {questions.map((question) => (
        <Answers key={JSON.stringify([question.action, question.field])} question={question} />
      ))}
      {begun && (
        <button type="button" onClick={back}>
          {words.back}
        </button>
      )}
      <p className="tip" aria-live="polite">
        {tips}
      </p>
    </div>
  );
}

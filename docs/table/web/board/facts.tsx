// A game's fields and secrets, in words and dice.
import { bySeat } from 'tapete';
import { useWords } from '../preferences';
import { Card } from '../table/cards';
import { Sheet } from '../table/sheet';
import { useBoard } from './board';
import { Cup, Dice, Die, holdsDice } from './dice';
import { type Field, isBlank, isScore } from './fields';
import { valueIn } from './piles';
import { useBoardWords } from './words';

/** `value` is the field's, or one entry of it. */
function Value({ name, held, value }: Pick<Field, 'name' | 'held' | 'value'>) {
  const { kit, scene } = useBoard();
  const { text } = scene;
  if (isBlank(value) && value !== false) return '–';
  if (holdsDice(name, held)) return <Dice value={value} />;
  if (held.kind === 'card') return <Card card={value as string} text={text} Face={kit.Face} />;
  const die = Object.entries(held.fields ?? {}).find(([part, its]) => holdsDice(part, its))?.[0];
  if (die === undefined) return text.field(name, value);
  const { [die]: pips, player, ...rest } = value as Record<string, unknown>;
  const [count] = Object.keys(rest).length === 1 ? Object.values(rest) : [];
  return (
    <>
      {typeof player === 'number' && `${text.player(player)}: `}
      {typeof count === 'number' ? text.number(count) : text.field(name, rest)} ×{' '}
      <Die pips={pips as number} />
    </>
  );
}

/** One player's entry in a list by player or by team. */
function Entry({ field: { name, held, of }, player }: { field: Field; player: number }) {
  const { text } = useBoard().scene;
  const value = of?.(player);
  if (isBlank(value)) return '–';
  if (value === true) return '✓';
  return holdsDice(name, held) ? <Dice value={value} /> : text.field(name, [value]);
}

export function Tally({ player }: { player: number }) {
  const { kit, view, fields, scene } = useBoard();
  const [words, { team }] = [useWords(), useBoardWords()];
  const atSeat = fields.filter(({ where }) => where === 'seat');
  const isMark = ({ held }: Field) =>
    held.kind === 'seat' || ['boolean', 'seat'].includes(held.item?.kind ?? '');
  const marks = atSeat
    .filter(isMark)
    .filter(({ of, value }) => (of ? of(player) : [value].flat().includes(player)))
    .map(({ name }) => scene.text.label(name));
  const figures = atSeat.filter((field) => field.of && !isMark(field));
  const cards = view.hands[player].length;
  const isFanned = kit.piles.some(({ name, shape }) => name === 'hands' && shape === 'fan');
  const side = kit.look.team?.(player, view);
  const labels = [...(side === undefined ? [] : [team(side + 1)]), ...marks];
  return (
    <>
      {figures.map((field) => (
        <span key={field.name}>
          {scene.text.label(field.name)}{' '}
          <b>
            <Entry field={field} player={player} />
          </b>
        </span>
      ))}
      {figures.length === 0 && cards > 0 && isFanned && (
        <span>
          {words.cards} <b>{cards}</b>
        </span>
      )}
      {labels.length > 0 && <em>{labels.join(' · ')}</em>}
    </>
  );
}

/** The phase, and the fields that belong to the whole table. */
export function Facts() {
  const { kit, view, fields, scene } = useBoard();
  const { text } = scene;
  const shown = fields.filter(
    ({ where, value, caption }) => where === 'table' && (caption || !isBlank(value)),
  );
  return (
    <ul className="facts">
      {kit.description.phases.length > 1 && <li className="phase">{text.phase(view.phase)}</li>}
      {shown.map((field) => (
        <li key={field.name} className={field.held.kind === 'object' ? 'standing' : undefined}>
          {field.caption ? <b>{field.caption}</b> : `${text.label(field.name)} `}
          {!field.caption && field.value !== true && (
            <b>
              <Value {...field} />
            </b>
          )}
        </li>
      ))}
    </ul>
  );
}

/** What the viewer may see of one player's secrets. */
export function Secrets({ player }: { player: number }) {
  const { kit, view, scene } = useBoard();
  return Object.entries(kit.description.secrets).map(([name, held]) => {
    const value = (valueIn(view, name) as unknown[])[player];
    const areDice = holdsDice(name, held);
    if (value === null) return areDice && player !== view.viewer && <Cup key={name} />;
    return (
      <p key={name} className={areDice ? undefined : 'secret'}>
        {!areDice && `${scene.text.label(name)} `}
        <b>
          <Value name={name} held={held} value={value} />
        </b>
      </p>
    );
  });
}

/** The figures of all the players side by side, and the fields that the table has no room for. */
export function ScoreSheet() {
  const { view, fields, scene } = useBoard();
  const { text } = scene;
  const words = useBoardWords();
  const { players } = view.options;
  const figures = fields.filter(({ of, held }) => of && held.item?.kind === 'number');
  const complete = figures.filter(({ value }) => (value as unknown[]).every(Number.isFinite));
  const main = view.result ? undefined : (complete.find(isScore) ?? complete.at(0));
  const totals =
    view.result?.scores ?? (main && bySeat(players, (seat) => main.of?.(seat) as number));
  const rows = totals ? figures.filter((field) => field !== main) : [];
  const details = fields.filter(
    (field) =>
      field.where === 'side' && field !== main && !rows.includes(field) && !isBlank(field.value),
  );
  return (
    <>
      {totals && (
        <Sheet
          text={text}
          caption={words.score}
          rows={rows.map((field) => ({
            heading: text.label(field.name),
            cell: (player) => <Entry field={field} player={player} />,
          }))}
          totalsHeading={main ? text.label(main.name) : words.score}
          totals={totals}
        />
      )}
      {details.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <section className="details" aria-label={words.details} tabIndex={0}>
          <dl>
            {details.map(({ name, value, of }) => (
              <div key={name}>
                <dt>{text.label(name)}</dt>
                <dd>{text.field(name, value, of && players)}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
    </>
  );
}

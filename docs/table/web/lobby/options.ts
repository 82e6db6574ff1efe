// The form learns from a game's schema which options there are, and from `setup` which of them
// apply, their defaults and their limits.
import { type Game, type GameTypes, type PlainError, RuleError } from 'tapete';
import { describeGame, type GameDescription, type ValueDescription } from 'tapete/text';

export type Values = Readonly<Record<string, unknown>>;

const USUAL_PLAYERS = 4;

export interface Field extends ValueDescription {
  readonly name: string;
  /** What the option is unless the player says otherwise. */
  readonly fallback: unknown;
}

export interface Form {
  readonly fields: readonly Field[];
  readonly options: GameTypes['options'] & Values;
  /** How many seats to offer, even while the number of players is refused. */
  readonly seats: number;
  readonly error?: PlainError;
  /** The option that is refused for having a fraction, which its error does not make plain. */
  readonly fractional?: string;
}

export const isSeat = ({ name, kind }: Pick<Field, 'name' | 'kind'>): boolean =>
  kind === 'seat' || name === 'firstPlayer';

/** The options as the game settles them, or why it refuses them. */
function trial(game: Game, options: Values): { settled?: Values; error?: PlainError } {
  try {
    const state = game.setup(options as unknown as GameTypes['options']);
    return { settled: { ...game.view(state, 'spectator').options } };
  } catch (error) {
    if (error instanceof RuleError) return { error };
    // An author's `setup` may crash, and the lobby must still stand.
    return { error: { code: 'crashed', message: String(error), details: {} } };
  }
}

/** A value that an option's schema is likely to accept. */
function sampleOf(option: ValueDescription, cards: GameDescription['cards']): unknown {
  if (option.values) return option.values[0];
  if (option.fields) {
    const parts = Object.entries(option.fields);
    return Object.fromEntries(parts.map(([name, part]) => [name, sampleOf(part, cards)]));
  }
  const samples: Values = { boolean: false, card: cards[0], text: '', list: [], number: 1 };
  return option.min ?? samples[option.kind] ?? 0;
}

const issuesIn = (game: Game, options: Values) =>
  game.schemas.options.safeParse(options).error?.issues ?? [];

/** The numbers of players, from the most usual to the least. */
function seatings({ min, max }: GameDescription['players']): number[] {
  const distance = (players: number) => Math.abs(players - USUAL_PLAYERS);
  return Array.from({ length: max - min + 1 }, (_, extra) => min + extra).sort(
    (first, second) => distance(first) - distance(second),
  );
}

function only(values: Values, wanted: (name: string) => unknown): Values {
  const entries = Object.entries(values);
  return Object.fromEntries(entries.filter(([name, value]) => value !== undefined && wanted(name)));
}

export function settle(game: Game, chosen: Values): Form {
  const { options: described, players, cards } = describeGame(game);
  const samples = Object.fromEntries(
    Object.entries(described).map(([name, option]) => [name, sampleOf(option, cards)]),
  );
  const missing = issuesIn(game, { players: players.min }).map(({ path }) => path[0]);
  // A choice from a list, such as a variant, can change which other options apply.
  const frame = {
    ...only(samples, (name) => missing.includes(name)),
    ...only(chosen, (name) => described[name]?.values),
  };
  const works = (count: unknown) => trial(game, { ...frame, players: count }).settled;
  const usual = seatings(players).find(works) ?? players.min;
  const wanted = Number(chosen.players ?? usual);
  const base = { ...frame, players: works(wanted) ? wanted : usual };
  const defaults = trial(game, base).settled;

  const applies = (name: string) =>
    !defaults || name in defaults || trial(game, { ...base, [name]: samples[name] }).settled;
  const fields: Field[] = Object.entries(described)
    .filter(([name]) => applies(name))
    .map(([name, option]) => {
      return {
        ...option,
        name,
        fallback: (defaults ?? { ...frame, [name]: option.default })[name],
      };
    });
  if (players.min < players.max) {
    fields.unshift({ name: 'players', kind: 'number', ...players, fallback: usual });
  }

  const seats = Math.max(1, Math.min(Math.trunc(wanted), players.max));
  // A smaller table may no longer have the seat that was chosen.
  const stands = (name: string) =>
    fields.some(
      (field) => field.name === name && !(isSeat(field) && Number(chosen[name]) >= seats),
    );
  const options = { ...frame, ...only(chosen, stands), players: wanted };
  const fractional = issuesIn(game, options).find(
    (issue) => issue.code === 'invalid_type' && issue.expected === 'int',
  );
  const { error } = trial(game, options);
  return { fields, options, seats, error, fractional: fractional?.path[0]?.toString() };
}

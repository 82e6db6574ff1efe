// The members of a text that name things: labels, piles, types of action and values.
import { isObject } from '../base/json';
import { find, lookUp, refuse } from './checks';
import type { Speakers } from './choose-words';
import type { GameDescription } from './description';
import { capitalised, pileNoun, spaced, whose } from './english-names';
import { tableOf } from './tables';
import type { Captions } from './text';
import { isEnglish, type ValueStyle, valueText } from './values';

function namesIn({ options, piles, fields, secrets }: GameDescription): string[] {
  const values = Object.values(options).flatMap((option) => option.values ?? []);
  return [
    'players',
    ...Object.keys({ ...options, ...fields, ...secrets }),
    ...values.filter((value) => typeof value === 'string'),
    ...piles.flatMap(({ name, zone }) => [name, zone]),
  ];
}

const plainLabel = (name: string): string => capitalised(spaced(name));

export function labelsOf(game: GameDescription, speakers: Speakers): Record<string, string> {
  const { chosen, fallback } = speakers;
  return { ...tableOf(namesIn(game), plainLabel), ...fallback.labels, ...chosen.labels };
}

export function captionsOf(game: GameDescription, speakers: Speakers): Captions {
  const { words, labels: own } = speakers.chosen;
  const { language } = words;
  const labels = labelsOf(game, speakers);
  const say = { ...speakers.chosen.say, labels: { ...speakers.fallback.labels, ...own } };
  const style: ValueStyle = { game, language, say, card: say.face };
  const held = { ...game.options, ...game.fields, ...game.secrets };

  function label(name: string): string {
    if (typeof name !== 'string') refuse('name', 'must be a string');
    return find(labels, name) ?? plainLabel(name);
  }

  return {
    label,
    pile(place) {
      if (!isObject(place) || !game.piles.some(({ zone }) => zone === place.zone)) {
        refuse('place', 'must be a pile of this game');
      }
      const { zone, player, index } = place;
      if (isEnglish(language)) {
        const noun = pileNoun(place, say);
        if (player === undefined) return capitalised(noun);
        return `${player === say.viewer ? 'Your' : whose(player, say)} ${noun}`;
      }
      const name = index === undefined ? label(zone) : `${label(zone)} ${say.number(index + 1)}`;
      return player === undefined ? name : `${name} (${say.player(player)})`;
    },
    actionType: (type) => capitalised(say.verb(type)),
    choice(type, field, value) {
      const whole = lookUp('field', lookUp('action.type', game.actions, type).fields, field);
      const part = Array.isArray(value) ? whole : (whole.item ?? whole);
      const text = valueText(value, part, style);
      // Players' and cards' names are written as they were given.
      return /^(seat|card|list)$/.test(part.kind) ? text : capitalised(text);
    },
    field: (name, value, players) =>
      valueText(value, lookUp('field', held, name), {
        ...style,
        players: Object.hasOwn(game.fields, name) ? players : undefined,
      }),
  };
}

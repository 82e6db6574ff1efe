// The words that come from a Trumps deck: its names, its categories and its figures.

import { type CardWords, type GameSay, refuseArgument, type Say } from '../../../text';
import type { TrumpsDeck, TrumpsGame, TrumpsView } from '../index';

type Call = NonNullable<TrumpsView['call']>;
type Category = TrumpsDeck['categories'][number];
type Calls = Readonly<Record<Call['direction'], string>>;
type Described = Omit<Category, 'id'> & Calls & { readonly isScale: boolean };

const BUILT_IN_ID = 'european-regions-2019';

/** Tells `metres` from a symbol such as `km/h`, which has no plural. */
const SPELT_OUT = /[^\s/]{4}/;

/** The built-in deck's own labels. A copy of it that changes one keeps its change. */
const BUILT_IN = {
  hotels: { label: 'Hotels and other accommodation' },
  beds: { label: 'Bed places' },
  foreignArrivals: { label: 'Guests from abroad' },
  domesticArrivals: { label: 'Domestic guests' },
  airPassengers: { label: 'Air passengers', unit: 'thousands' },
  population: { label: 'Population' },
};

/** What a language says about Trumps decks. */
export interface DeckWords {
  /** Each category of the built-in deck: its label, its unit if it has one, and its two calls. */
  readonly builtIn: { readonly [Id in keyof typeof BUILT_IN]: (typeof BUILT_IN)[Id] & Calls };
  /** The two calls for a category of any other deck. */
  readonly calls: (label: string) => Calls;
  /** A figure that a card lacks. Default: a dash. */
  readonly blank?: string;
}

/** A Trumps deck in words. Each member throws `invalid-argument` for what the deck does not have. */
export interface DeckText {
  /** A category's label and unit: translated for the built-in deck, and otherwise the deck's own. */
  category(id: string): { readonly label: string; readonly unit: string | undefined };
  /** A card's figure in a category, in its `format` and with its unit: `320 km/h`. */
  value(card: number, category: string): string;
  /** A call, as a player would say it: `more hotels`. */
  call(call: Call): string;
  /** A card's name in its deck, without its number. */
  cardName(card: number): string;
}

/** The deck's part of the `extras` of Trumps, for a new language. */
export function deckText(say: GameSay<TrumpsGame>, words: DeckWords): DeckText {
  const deck = say.game.deck ?? refuseArgument('game.deck', 'is missing', 'missing');
  const cards = new Map(deck.cards.map((card) => [card.number, card]));
  const categories = new Map(deck.categories.map((own) => [own.id, describe(own)]));

  function describe({ id, label, unit, format }: Category): Described {
    const original: Omit<Category, 'id'> | undefined = BUILT_IN[id as keyof typeof BUILT_IN];
    if (deck.id === BUILT_IN_ID && original?.label === label && original.unit === unit) {
      return { ...words.builtIn[id as keyof typeof BUILT_IN], format, isScale: true };
    }
    return { ...words.calls(label), label, unit, format, isScale: false };
  }

  const cardOf = (number: number): TrumpsDeck['cards'][number] =>
    cards.get(number) ?? refuseArgument('card', 'is not in this deck', 'unknown');
  const categoryOf = (id: string): Described =>
    categories.get(id) ?? refuseArgument('category', 'is not in this deck', 'unknown');

  return {
    category(id) {
      const { label, unit } = categoryOf(id);
      return { label, unit };
    },
    value(card, category) {
      const { unit, format, isScale } = categoryOf(category);
      const figure = cardOf(card).values[category];
      if (figure === null) return words.blank ?? '–';
      const number = say.number(figure, format);
      // Any other style writes a unit of its own.
      if (!unit || (format?.style ?? 'decimal') !== 'decimal') return number;
      // Brackets are for what does not read as a measure: a scale, or a deck's plural after 1.
      const bracketed = isScale || (Math.abs(figure) === 1 && SPELT_OUT.test(unit));
      return bracketed ? `${number} (${unit})` : `${number} ${unit}`;
    },
    call(call) {
      const direction = call?.direction;
      if (direction !== 'more' && direction !== 'less') {
        refuseArgument('call', "must have a category, and a direction of 'more' or 'less'");
      }
      return categoryOf(call.category)[direction];
    },
    cardName: (card) => cardOf(card).name,
  };
}

/** A card with its number, which settles ties and tells apart two cards of one name. */
export function numberedCard(
  card: number,
  numberSign: string,
  say: Say<number> & DeckText,
): CardWords {
  const face = say.cardName(card);
  const name = `${face} (${numberSign} ${say.number(card)})`;
  return { face, name, phrase: name };
}

/** A card's figure in the category that was called, to end a sentence with, if both are known. */
export function calledFigure(
  card: number | null,
  say: DeckText,
  view?: Pick<TrumpsView, 'call'>,
): string {
  return card !== null && view?.call ? `: ${say.value(card, view.call.category)}` : '';
}

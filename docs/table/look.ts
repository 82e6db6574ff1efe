// How a game appears at the table. A look only ever sees views, so it cannot give a card away.
import type { ReactNode } from 'react';
import type { Game, GameTypes, Place, TypesOf } from 'tapete';
import type { PartialWords, Text } from 'tapete/text';

/** One value for every language, or one for each. A language that is missing gets the English. */
export type InLanguages<Value> = Value | ({ readonly en: Value } & Readonly<Record<string, Value>>);

/** The names in one part of a game's schema, or any name if the game's type does not say. */
type Names<G, Part extends string> = G extends { definition: { schema: infer S } }
  ? S extends Readonly<Record<Part, infer Entries>>
    ? keyof Entries & string
    : never
  : string;

type PileName<G> = Names<G, 'piles'> | 'hands' | 'stock';

/** What is printed on a card. */
export interface CardFace {
  /** The address of an image. Alone it fills the card, and otherwise it takes the symbol's place. */
  readonly picture?: string;
  /** The card's name. */
  readonly title?: string;
  /** A character or two that show even when the card is half covered. */
  readonly corner?: string | number;
  /** Large, in the middle: a number, a letter or an emoji. Default: the corner. */
  readonly symbol?: string | number;
  /** Small print at the foot, such as what the card does. Small cards leave it out. */
  readonly caption?: string;
  /** Values by name, as on a Trumps card. Small cards leave them out. */
  readonly figures?: Readonly<Record<string, string | number>>;
  /** Any CSS colour that is dark enough to be read on white. */
  readonly colour?: string;
}

/** How one pile is drawn and touched. What is left out is guessed from its name and definition. */
export interface PileLook<G extends Game = Game> {
  /**
   * A `stack` shows its top, and a `count` is a small stack. Cards overlap sideways in a `fan` and
   * downwards in a `column`, and lie side by side in a `row`. In a `trick`, each lies towards the
   * player who laid it.
   */
  readonly shape?: 'stack' | 'count' | 'fan' | 'column' | 'row' | 'trick' | 'hidden';
  /** How many cards lie across a `row` before the next line, or show at the top of a `stack`. */
  readonly across?: number;
  /** Whether its cards are drawn large enough to read their small print. */
  readonly large?: boolean;
  /** The words under it, or `''` for none. Default: its name. */
  readonly caption?: InLanguages<string> | PileCaption<TypesOf<G>>;
  /** Whether to show the face-down cards that the viewer remembers. Default: true. */
  readonly remembered?: boolean;
  /** The types of action that a touch on it chooses. */
  readonly actions?: readonly Names<G, 'actions'>[];
  /** The fields of actions whose number is a position in it, or else one pile of its row. */
  readonly fields?: readonly string[];
}

// A method's parameters are compared loosely, so that one game's look is also a `Look`.
type PileCaption<T extends GameTypes> = {
  caption(cards: readonly (T['card'] | null)[], place: Place, view: T['view']): string;
}['caption'];

type FieldCaption<T extends GameTypes> = {
  caption(view: T['view'], text: Text<T>): string | null | undefined;
}['caption'];

/** What can be seen and done at one moment. */
export interface Scene<T extends GameTypes = GameTypes, GameText = Text<T>> {
  readonly view: T['view'];
  readonly text: GameText;
  /** The events that led to this view, oldest first. */
  readonly past: readonly T['event'][];
  /** The event about to be shown, if it has arrived. */
  readonly upcoming: T['event'] | null;
  /** The move that a bot suggests, once the player has asked. */
  readonly hint: T['action'] | null;
  /** Whether the viewer can act now. It is false during an animation and in a replay. */
  readonly myTurn: boolean;
  allows(action: T['action']): boolean;
  /** Sends the action, or says why it is refused. */
  attempt(action: T['action']): void;
  /** Shows a reason of the look's own, or takes down the one on show. */
  object(reason?: (text: Text) => string): void;
}

/** What a look's components are given: the scene, and the table's own parts to build with. */
export interface LookProps<G extends Game = Game, Extras = unknown>
  extends Scene<TypesOf<G>, Text<TypesOf<G>> & Extras> {
  /** What the table would have drawn here. */
  readonly children: ReactNode;
  /** A pile, whose cards fly and can be touched. Without an `index`, the whole of a row. */
  Pile(props: { name: PileName<G>; player?: number; index?: number }): ReactNode;
  /** A card, face down if it is `null`. */
  Card(props: { card: TypesOf<G>['card'] | null }): ReactNode;
  /** A button that makes the move, or says why it is refused. */
  Move(props: { action: TypesOf<G>['action']; children?: ReactNode }): ReactNode;
}

/** How a game appears at the table. Every part is optional. `Extras` are those of its words. */
export interface Look<G extends Game = Game, Extras = unknown> {
  /** The game that it is for. An export that is named `look` needs none. */
  readonly game?: G;
  /** As for `createText`: the words of one language, or a list with those of several. */
  readonly words?: PartialWords<G, Extras> | readonly PartialWords<G, Extras>[];
  /** A line about the game, for the lobby. */
  readonly tagline?: InLanguages<string>;
  /** The rules in short, a paragraph to an item. */
  readonly rules?: InLanguages<readonly string[]>;
  /** Up to three cards that stand for the game in the lobby. */
  readonly emblem?: readonly TypesOf<G>['card'][];

  /** What is printed on a card, or nothing for the usual face. */
  face?(card: TypesOf<G>['card'], text: Text<TypesOf<G>> & Extras): CardFace | undefined;
  /** What a card is made of, such as its colour and number. Told facts are shown in these terms. */
  traits?(card: TypesOf<G>['card']): Readonly<Record<string, string | number>>;
  /** A card's place in the viewer's sorted hand, lowest first. */
  order?(card: TypesOf<G>['card'], view: TypesOf<G>['view']): number;

  readonly piles?: { readonly [Name in PileName<G>]?: PileLook<G> };
  /** The rows of piles in the middle of the table. `''` is a gap. Any left out get a last row. */
  readonly layout?: readonly (readonly (PileName<G> | '')[])[];
  /**
   * Where each field shows: at each player's `seat`, on the `table`, or in the `side` panel. A
   * function gives the words that stand for it on the table, or nothing.
   */
  readonly fields?: {
    readonly [Name in Names<G, 'fields'>]?:
      | 'seat'
      | 'table'
      | 'side'
      | 'hidden'
      | FieldCaption<TypesOf<G>>;
  };
  /** A player's team, from 0. Lists with an entry for each team then show at the seats. */
  team?(player: number, view: TypesOf<G>['view']): number;
  /** Whether a touch on a card that has only one move always makes it, with no second touch. */
  readonly oneTouch?: boolean;

  /** The inside of a card, in place of `face`. */
  Face?(props: { card: TypesOf<G>['card']; text: Text<TypesOf<G>> & Extras }): ReactNode;
  /** A player's figures, under their name. */
  Tally?(props: LookProps<G, Extras> & { player: number }): ReactNode;
  /** The middle of the table. */
  Centre?(props: LookProps<G, Extras>): ReactNode;
  /** The viewer's own cards and buttons. */
  Controls?(props: LookProps<G, Extras> & { player: number }): ReactNode;
  /** The panel above the log. */
  ScoreSheet?(props: LookProps<G, Extras>): ReactNode;
}

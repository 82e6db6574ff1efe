import { defineGame, type HostEvent, RuleError, type TypesOf } from 'tapete';
import { type KnockEvent, knock } from 'tapete/knock';
import {
  createText,
  english,
  type KnockWords,
  knockEn,
  type Language,
  type TrumpsWords,
  trumpsEs,
  type Words,
  whist22En,
} from 'tapete/text';
import { createTrumps, trumps } from 'tapete/trumps';
import { hearts } from '../../docs/examples/games/hearts';
import { trumpsFr } from './french';
import { heartsEn } from './hearts-words';

declare const event: KnockEvent;
declare const hostEvent: HostEvent<TypesOf<typeof knock>>;
declare function without<Table, Key extends keyof Table>(table: Table, key: Key): Omit<Table, Key>;

const text = createText(knock, knockEn);
text.event(event) satisfies string;
text.labels.stock satisfies string;
text.error(new RuleError({ code: 'house-rule', message: 'No.', details: {} }));
createText(createTrumps(trumps.deck), trumpsEs).category('hotels').label satisfies string;
createText(hearts, heartsEn).card('QS').name satisfies string;

createText(trumps, trumpsFr, { viewer: 0 }).labels.leader satisfies string;
for (const part of text.parts.event(event)) {
  if (part.type === 'card') text.card(part.card);
}

// A game's words may replace the library's.
createText(knock, {
  ...knockEn,
  events: { ...knockEn.events, shuffled: () => 'Riffle.' },
  errors: { ...knockEn.errors, stale: ({ revision }, say) => say.number(revision) },
});

// @ts-expect-error The `revealed` of Trumps is a move, not the library's, so it needs words.
export const unrevealed: TrumpsWords['events'] = without(trumpsEs.events, 'revealed');

// A house rule or a wrapper keeps the game's words.
createText(defineGame({ ...knock.definition }), knockEn);
createText({ ...knock, extra: true }, knockEn);

// @ts-expect-error A host's event shows hidden cards.
text.event(hostEvent);
// @ts-expect-error So does a list of them.
text.log([hostEvent]);
// @ts-expect-error Another game's action.
text.action({ type: 'bid', player: 0, tricks: 1 });
// @ts-expect-error Another game's card.
text.card('joker');
// @ts-expect-error Another game's phase.
text.phase('bidding');
// @ts-expect-error Another game's label.
text.labels.dealer;
// @ts-expect-error Only Trumps has categories.
text.category('hotels');
// @ts-expect-error Another game's words.
createText(knock, whist22En);

export const incomplete: Words<typeof hearts>[] = [
  // @ts-expect-error An event is missing.
  { ...heartsEn, events: without(heartsEn.events, 'shotTheMoon') },
  // @ts-expect-error An action is missing.
  { ...heartsEn, actions: without(heartsEn.actions, 'pass') },
  // @ts-expect-error An error is missing.
  { ...heartsEn, errors: without(heartsEn.errors, 'must-follow') },
  // @ts-expect-error A phase is missing.
  { ...heartsEn, phases: without(heartsEn.phases, 'passing') },
  // @ts-expect-error An ending is missing.
  { ...heartsEn, results: {} },
];

// @ts-expect-error A library error is missing.
export const language: Language = { ...english, errors: without(english.errors, 'stale') };

// @ts-expect-error The labels are missing.
export const unlabelled: KnockWords = without(knockEn, 'extras');

export const careless: KnockWords['events']['turnedUp'] = ({ card }) =>
  // @ts-expect-error An event's card may be hidden.
  english.standardCard(card).name;

// A message that is written in the call knows its event.
createText(trumps, {
  ...trumpsEs,
  events: { ...trumpsEs.events, roundStarted: ({ round }, say) => say.number(round) },
}).category('hotels');

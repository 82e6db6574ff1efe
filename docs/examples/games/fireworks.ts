// Fireworks, for two to five, who win or lose together. You see every hand but your own. The team
// builds a firework in each of five colours, from 1 up to 5. Each colour has three 1s, two each of
// 2, 3 and 4, and one 5. Each player has five cards, or four with four players or more.
//
// On your turn, do one of three things, and draw a card if you have used one.
// - Spend one of eight clues to name a colour or a number, and point out all such cards in another
//   player's hand. There must be at least one.
// - Discard a card, to win back a clue that has been spent.
// - Play a card. If it is not the next of its colour, it is discarded, and one of three fuses burns.
//   A 5 wins back a clue.
//
// If the last fuse burns, the team loses. Otherwise it scores a point for each card of a firework,
// once they are all complete, or once everyone has had a turn after the last card was drawn.
import * as t from 'tapete';
import * as z from 'zod/mini';

/** Red, yellow, green, blue and white. */
const COLOURS = ['R', 'Y', 'G', 'B', 'W'] as const;
const NUMBERS = [1, 2, 3, 4, 5] as const;
const NUMBERS_IN_A_COLOUR = [1, 1, 1, 2, 2, 3, 3, 4, 4, 5] as const;
const PERFECT_SCORE = COLOURS.length * NUMBERS.length;
const MAX_CLUES = 8;
const FUSES = 3;

type Colour = (typeof COLOURS)[number];
type CardNumber = (typeof NUMBERS)[number];
type Card = `${Colour}${CardNumber}`;

const DECK = COLOURS.flatMap((colour) =>
  NUMBERS_IN_A_COLOUR.map((number): Card => `${colour}${number}`),
);

const card = z.literal([...new Set(DECK)]);
const colour = z.enum(COLOURS);
const number = z.literal(NUMBERS);
const position = t.integerFrom(0, 4);
const positions = z.array(position);
const player = t.seatSchema;

const schema = {
  id: 'fireworks',
  version: 1,
  cards: DECK,
  players: { min: 2, max: 5 },
  phases: ['playing'],
  endings: ['perfect', 'out-of-cards', 'exploded'],
  piles: {
    hands: { seenBy: 'others', sorted: false },
    fireworks: { row: COLOURS.length, seenBy: 'all' },
    discards: { seenBy: 'all', sorted: true },
  },
  fields: {
    clues: t.integerFrom(0, MAX_CLUES),
    fuses: t.integerFrom(0, FUSES),
    // Counts down once the stock is empty.
    turnsLeft: z.nullable(z.int()),
  },
  actions: {
    clueColour: { target: player, colour },
    clueNumber: { target: player, number },
    discard: { position },
    play: { position },
  },
  events: {
    cluedColour: { player, target: player, colour, positions },
    cluedNumber: { player, target: player, number, positions },
    discarded: { player, card },
    played: { player, card },
    misplayed: { player, card },
  },
  errors: {
    'bad-target': () => 'Give the clue to another player.',
    'empty-clue': () => 'A clue must point out at least one card.',
    'no-clues': () => 'The team has no clues left.',
    'clues-full': () => 'You cannot discard while the team has all its clues.',
  },
} as const satisfies t.Schema;

type State = t.Position<typeof schema>;
type Table = t.Table<typeof schema>;

function colourOf(card: Card): Colour {
  return card[0] as Colour;
}

function numberOf(card: Card): CardNumber {
  return Number(card[1]) as CardNumber;
}

function fireworkFor({ fireworks }: State, card: Card): readonly Card[] {
  return fireworks[COLOURS.indexOf(colourOf(card))];
}

function isPlayable(state: State, card: Card): boolean {
  return numberOf(card) === fireworkFor(state, card).length + 1;
}

function teamScore({ fireworks, fuses }: State): number {
  return fuses === 0 ? 0 : t.sum(fireworks, (firework) => firework.length);
}

/** The other players, from the left of this one. */
function partners({ options }: State, player: number): number[] {
  return t.seatsFrom(player, options.players).slice(1);
}

function ownPositions({ hands }: State, player: number): number[] {
  return [...hands[player].keys()];
}

function refuseWithoutClues({ clues }: State): { code: 'no-clues' } | undefined {
  return clues === 0 ? { code: 'no-clues' } : undefined;
}

/** Tells everyone which cards of a hand fit a clue, and so which do not. Gives those that do. */
function giveClue(state: State, target: number, fits: (card: Card) => boolean, table: Table) {
  const hand = state.hands[target];
  const touched = ownPositions(state, target).filter((at) => fits(hand[at]));
  const untouched = ownPositions(state, target).filter((at) => !fits(hand[at]));
  state.clues -= 1;
  table.tell(hand, { all: fits, at: touched });
  table.tell(hand, { none: fits, at: untouched });
  return touched;
}

function endingOf(state: State): (typeof schema.endings)[number] | undefined {
  if (state.fuses === 0) return 'exploded';
  if (teamScore(state) === PERFECT_SCORE) return 'perfect';
  return state.turnsLeft === 0 ? 'out-of-cards' : undefined;
}

function handSize({ options }: State): number {
  return options.players < 4 ? 5 : 4;
}

/** Ends the game, or else refills the player's hand and passes the turn. */
function finishTurn(state: State, player: number, table: Table): void {
  const { players } = state.options;
  if (state.turnsLeft !== null) state.turnsLeft -= 1;

  const reason = endingOf(state);
  if (reason) {
    const winners = reason === 'exploded' ? [] : t.seatsFrom(0, players);
    table.end({ winners, scores: t.bySeat(players, () => teamScore(state)), reason });
    return;
  }

  state.turn = t.nextSeat(player, players);
  if (state.stock.length === 0 || state.hands[player].length === handSize(state)) return;
  if (state.stock.length === 1) state.turnsLeft = players;
  table.draw(player);
}

const rules: t.Rules<typeof schema> = {
  initial: () => ({ clues: MAX_CLUES, fuses: FUSES, turnsLeft: null }),

  start(state, table) {
    table.shuffle();
    table.deal(handSize(state));
  },

  conceded: () => ({ winners: [] }),

  actions: {
    clueColour: {
      choices: {
        target: partners,
        colour: ({ hands }, _, { target }) =>
          COLOURS.filter((colour) => hands[target].some((card) => colourOf(card) === colour)),
      },
      otherwise: { target: 'bad-target', colour: 'empty-clue' },
      refuse: refuseWithoutClues,
      apply(state, { player, target, colour }, table) {
        const positions = giveClue(state, target, (card) => colourOf(card) === colour, table);
        table.emit({ type: 'cluedColour', player, target, colour, positions });
        finishTurn(state, player, table);
      },
    },

    clueNumber: {
      choices: {
        target: partners,
        number: ({ hands }, _, { target }) =>
          NUMBERS.filter((number) => hands[target].some((card) => numberOf(card) === number)),
      },
      otherwise: { target: 'bad-target', number: 'empty-clue' },
      refuse: refuseWithoutClues,
      apply(state, { player, target, number }, table) {
        const positions = giveClue(state, target, (card) => numberOf(card) === number, table);
        table.emit({ type: 'cluedNumber', player, target, number, positions });
        finishTurn(state, player, table);
      },
    },

    discard: {
      choices: { position: ownPositions },
      refuse: ({ clues }) => (clues === MAX_CLUES ? { code: 'clues-full' } : undefined),
      apply(state, { player, position }, table) {
        const hand = state.hands[player];
        state.clues += 1;
        table.move({ at: position }, hand, state.discards, { type: 'discarded', player });
        finishTurn(state, player, table);
      },
    },

    play: {
      choices: { position: ownPositions },
      apply(state, { player, position }, table) {
        const hand = state.hands[player];
        const card = hand[position];
        if (isPlayable(state, card)) {
          if (numberOf(card) === 5 && state.clues < MAX_CLUES) state.clues += 1;
          table.move({ at: position }, hand, fireworkFor(state, card), { type: 'played', player });
        } else {
          state.fuses -= 1;
          table.move({ at: position }, hand, state.discards, { type: 'misplayed', player });
        }
        finishTurn(state, player, table);
      },
    },
  },
};

const hints: t.Hints<typeof schema> = {
  score: teamScore,
  // Every ending but an explosion is a win, so the points must rank them.
  reward: teamScore,
  trained: () => TRAINED,
};

export const fireworks = t.defineGame({
  schema,
  rules,
  invariants: {
    'each firework runs up from 1 in its colour': ({ fireworks }) =>
      fireworks.every((firework, index) =>
        firework.every((card, at) => card === `${COLOURS[index]}${at + 1}`),
      ),
  },
  hints,
});

// What `train` from 'tapete/bots' learnt. If you change the rules, train again or delete it.
// biome-ignore format: it is written by a script
const TRAINED = {"format":2,"game":"fireworks","version":1,"deck":"f85490333dd6271c","options":{"players":3},"stakes":{"win":0,"steepness":0},"byHeart":false,"weights":"72G8EkWGjhB-FkP9biaddnkkgTJAC6hsC0jA3JpFyepdiikkghC_wQciKEIhC4AjPuakdthojhTvnOUehFB9fH-QfJ7fnj7pfmhYrU6F2imEhlI6AgM1blevWqkiY4dphYgbA8YG-alU2jkbvY3RxivAOuCh5DCeC6KnY-geYpjhshndGOUKgbBBjSyRjTmViZXu7kjAybJ26hRCGiD-FcCuapipUkmvulpUUSgADBejXccYjgdg-fLzeXW-ZfwgjBikX6cka-kecxPfibnGaxvMfmBPj-b7RnXYahVreljI2TTSafmBKQtLsn-hjNVncHYhpHnDMgeMDJf9AyeyIidlkbUSbhf_GLAgADgdfgdbblgffscZgfAv9eMogAA0Twn-VuqWbbnapkjNvKYGYgAAeQgbnKoOAINRX9fBHBPgSYgADIegmnfodcfdAd1NfphYSoKgjA4ta3AeG6Qxs1jItxxTOmIfgij6CLWgABndpr-atvhabfaeXnoTYOuWg4BqiF-UfL9khc3lWYk4h5-00gJA4ZPcFkpXSTPnA0VNFFUPRWggBCtf2MrZ0Pnj-YfZtM1C_JggJA1qgxZMRgbRNVpRz-7iSUyAgJBPlinZjqynqpJetM-onjU1afEBrczG3i-RobdQjleHfsTEoCgnBWfRwOnj-ilhfQc6dYTkrOygQBEUOieno0kvsNP-SErV2U3ggvB0kQxRpf-jniYeukpYu7e_WgMAoYy0iDLvgmgA3pifrJBfLigAAkR9NhKv5RKLUxy7k8qxLvugBAzqupgqoSNkgNYiAbD-k8UKgXA7gSueYTfTidhW-eYEivtIrgYcn00Mf4Axs6mnMJZgPNb-wnEf4lw7ifrBWeoSlejMWVY7QAuYa6E33-gGA8ufZQriTRjhRTitc-gSQoAgNA4fSdVxiXQqsm7-wb4RfkiugOAhdHxPRMkSomW-4ScM95omQe-B0Y6B-f4HkbiXlVhaWNJIocgLA4iYjYxmskztoIkqMA4vMjMgVAzRI-gOHrgrmhXbfCPywb7qgVBBib-nlggXcYIYska3kGrz1gRsnR3CgAAuf-ctevlLPMYqnbYbjN66mgYAsuLkPwTfL3tVNl-GztSJjMgQA2ngUOjk-qwspsxNSDy52TogHBembcTlagXok-gdxqSN_ovCgLBNmbkYbWbaYVoVk0X-P_5hSgYAwpJ3jsRrZwnMMp-ZRiLR9ygKBHhemTWdrhVTARWawd2bCxGgDAwhkrqWLijPMdPBblY66VJGgPA-ZRfJcVYNfaHAnmifwmph6gRA4SDdAfRkgjfkrPGV7lqqjqfZBbXtGpj5AaVaSlIMuqhYJeigRA9cXiViegjvqBty7liA_iJ8gJAyWM-kekUOfblrkfjduLL1MfyA6Zfd9SaKVvwAJXm1eXqnJogAAtKfo9KnjmMNpfcXna38WQygXAjxZjJjafLriTfQ-c8XAVmUgPA2VM-kWOvijdJTqSSlhS_G4gNA1VP-hwtxiYVJnxXfDm0CqQgAA3ems-eteTZhZVseZSuMYCYgLAtsgYKsehX4wAljssPx0fmYgLAvVL9hSRZOZaSLt0SUjNjwSgKAuOAzWgkXQWRxFXmip8BmB6gGAkZBcMzkROifp7X9MqcVFGogHBDUEwjnYpdmhsOle2AyNHxGf3BEp-V6o8ZmYbFzMikvZSAoSgSAvnZwPhd1iidBqRRxzhwCGKfwAtv7OrNSVxLPEAm5hJODO2Wf0AucsHlv2COIQuAlh3fKAwUUgNAwRA5fwrzgfbWSkk4yTDB5AgAAiFCtWAR4sUdfJite3waUc4gDAbQNjdzxujSAqFepif3KYkUgHBSoboesfpfbX-gl0XcK5sBAgLAtkZVIOAhXYRiXiohzOWkTugTA0rc7LdLpS1risvorAh43tofmBEUsAko8dvbehlwUQqJ9dUOgAAcS-g6R8sIOWUha55omYeLygAAvY0pqU1VaSZ-lZdUGx-27mgLAzfOgObTTTfbKnT0a-7EDcAgAAlLaP-PXvjTbqVqaywMYBvYgGAsKOhwtrcM5ugVtnAjp-T1AgFAzXAWZRNMTIM4ZgsO6Zp3G6gABedkimeoaggjAj3NcXt0-J0gLAyyobBvucSkmrfpihYZBaPYgBA21vXfcSAOrZes8m4R1Kh9egHA3pj-jtjbPvogiGZwZqqrZAgAAbT7YsAlwXKRiekkiZ9Sh2IgoBMqQ-TgSyelfIsxpXGajdxSgKA1XTtUbk3rljudUdWARMYVWftAkOkHrEMIbyzaNVS-LmS7XSgIAh4cwZ6o2wEAhW2c0zYNlJ2gEAyTBOUWTcncgNj-IndkJiQmfwBbdpKrisAXafYfhPUnlfYamf3BEZme5kxcabdiZU-GopxBLygNAh5w3JSN5i406st9zwLNiVCgAC6fccheedcdcfgUik-EU568gAAjPpw-NmwfGKlfneeg6I7hwf9BIemlffsrjgknqUkb-AQR_GgMA-TArKggpijfOiJSOLh62c0gIAtcX-wt75xrwqWz-ZRLfXCugAAeBc0sIYvdif7fTfa59wHWAgRApuZ6TXDvohcTBuXPfUkfJugAAYO1s5Y97kcjiagfdeGNw-kf6BHmaePTSOTqrhYzL-bUiUkQg5BeiB-GiI0cldZkoghk1Z8l2gJAwlcmUZN-rqsmcWEbbPDgqSgLBAbGkndAajVR7gcjhmyOzJ6f3AzOfGqt-zxXZtsm2tWl--wYgNAcyXYG-gsdae3u4l8IbRdyagLA5dH2mdbKRtshkyg-xFhczagSAtcM1ZfYoVMIb3kzy-aboP2f6BBmpVfUWcXef-iW2TMnymWkgVB2XJvVfbqkjhbdmjbA31lTagABrYeWebbmiYb-fNxeWA40FefzAqw6k9s5i0kkVvmUtzWFxGCfzA_SeVdk2XZmsemAnaPG9QcogBA4apdqtsjZce-pcuLGPokyOf5A7R0X0n-qkejBTW9tz2BK4YfzAwLbmwl8orgomIVLBPZxJWggDA7ohVJcAaeZSsNcoT9qG59AgFAyPBklXGekrlljXmpe_3_KKgWBAZAcUUVnhttrnsStb0f4ZyfTBYUkAvTjOaTZhqec1a7Kx_4gLBJkhooVTVTbabaV-ZT6xz2wgQBKhZuTWSeVsojfvbpA-Y6Ywf5BBf-YyeyqlejXsi94eX9cDUgQAxsbpP1hMAXKjp0Dbco9mw6frBTXgktbVObYaomZA6hbs5FygABDVagmhqnjRSATbQlf8blGygABegkfeZnPbjiWd11w-RnS58gaBHaQ0NVW-holdB33jF8QPeYgRA9fSqWeSrXxnATZb303gIdOgDAt0mXLpjUftp9fqFjq-Dgn6f8AgYVx0AUYXvzlxCUdHkH1bygBA0QgguSQlaMPXAoUdk-fSu0gWAyiU-ltofjjfGm6wnP0oK7YgHAxhT0oWEYWOGnEK8U-x1mBigGAsZtLZs9ypceXQr9wKgl7OsgXA1qZ9QlC9rke8peceErE1hCgFAolXKA1xYbRO7w7vkfFg-mggGAur-w9VltkjlTuNxSh94qSMf9AwiYSDjYnnTSBibwu4qcCG4gEBEUSTQpmTVrqVNb-0KBttR-gLBYjbpmqhaVXX5LUaUA4L8LagLAptO4jZWXhWUeBLUKDx3Le8gTAv2dcFkAQNuksnK1SweZzywgFAqkdxUkYufTKj-qhqiYP5JEfLBUa5C-g-dsgpWcdbjl6sVPygAAaa1z9ZzVHhpbj4reobKxaFgko-BY6gAAVQ7VtR71ZAHbhtqnmgrRlCgABihSRVhZUbZbasATd641ivWgrBNua-Qrf5hcWcOYWno68wligSA8sRTFbJAKaYssvYiyKtRNygGA5fahdTQadhjj5ab-kWRGGWf6Auqwv-eiYRYZcDeWddKIqpEgAA-enjZdnWZhfPU-1VEsDRi2gAAqTlovUfeQLRlUmu-f8xL38gRA4wZmAgSoYyqYaZifxdMKlFgULWQ-2f7Avsnxlw-iOSUyD1iUyYP5IEgAAhm9vvSoXXQdcWgalg9o3eGgJBLckricgvjaaPJl-nZQUN4SgQA2xu3jeiUPkjCL39l7q_nUEgAAbGmr-LqZHNTnammhj9OoKKf7A8RNeUhrkUUVQAolumq_aEYfkA_RhI5VbUnPTScWvgAbxrCogLAubK1jfYeRNKLJzeAeVWk8lgSKmFoygCBIXFnmbQonrsppt-oormnyOgJAojcuqKCoiYXT2nY93blNEmgKBKaUwgla6oplmTWKwAELkQOgKA5lVTAkStnfcYdWziOFUHfggEAztqdYPKQSff7TANRTZgjAYfiA1LqA8W2PaQYDQoeHBrcuWcgOBKmdaRWb0pbZqlqs-KLP4Ykf-Aqfqd9QksyadAwmmDtWgfsGgJAvQRysYaWVuvrADb0u9q2X0gAAde9dvAdscbggbmenkYJXd4gkBJpYsRZT-oidf0ZmczChI1if8AxVYduRRpubhfAsZh8kWG0Of3A6QZcuo5ljRUkVdIdAnnKfgfZBbYrM-dtRlZePGZaQWCTcmcf-AqdbeptrQVqxQAVBBqEWFKigEA-rdOMZLVlprUOMu6AI6KNagoBkcIzVlbzmdZVfWjRAHCIaFgJvxFOcgAAhmryoQtoavuiGM9TNGw0ZMgGA5rnnkeknokjP-zeRgAmcwXgK5tpOGgKAfsr64SP2jZXemX-NMUywqSf7BDTZlmo8XUVWnSOASeDTiwSgDA0sogobiSbjiDXWaAkudP7ogPAwzg8ceYvSaPWnVQV-UrCImgABMjugZblTckkhfWc-ZUS0IogJA8jRiZsugSWWabhTd-Xl6AKgNA3NWbYWSzkQOAWS7ZTavU96gAAyjoYfgqogZdsdAk5I-Z-XGgGAohbVQUddeLKeBh0-hrXXIOf5A7RDdjeeATkn3NEuzn49y78gKAe31xvmjUAaYNzamsUxAR2mgDAvsvieuedmlklbSzbAQjCrigHAubZ1gmf9q4rDJYJNsTuqKsgFBLcWXSfihaooeSfie-OxXr-gIA4lW-jkplgvughoBodHLtsMgAATFxVxCszXBKuhlnorycldggAAebnJoQ0PjdjwlVXBS2BTTmgTAgVP3lnn0hLAjn5WambeM6sgABGiUZfiZlehl-STJYWo-kFAgDAzfhrrlm3ugfYrb-ytsqCF4gLAiFA5l3xYXhgEDiiSO4d4sogOAniZ0osXPNzvKFXKBPCa47igABQgkZcfiUigitXdYVAs3oZifuBYjyapftUafitPvlnAADBS1gPwvfG-gGAyvlWAUjddPPbLykLpf3Tz0gABDhgkVijmaaWoXolQAH4foSf7A8SKXefNJXilKh-R1WueCQMf8BFstkmkjASbdXqYilfnx3RwgDAntukkefWKUT2L2OYAcNn08gAAdajqiQI1feYlegKU-KVPXCgHA3fecanZmePR2fr9pGw7yyKf5A5YS0rljPVkj9g-Qxl_z725gWP8vyufkBDo-k3VmdffnrNyLMuVUmhygMA7WKeAwdPRaXlddjTdF6118ftBApkT3nlalntvalvYAcMbLWgGA5UOMeTAUXQPQoWpaqxTr94gJBHZMmmdbyoTSelXXP-aR_EmgTA-vejAleoejgpOOUJoLYodUfoBbTrAsetVngkecarOe9ZdMOgKAgZDzkhUVzplubmb9XlAi-GgCAlsr19dex5SYzfn5mqJiqqCgTA2gLjPSBurifxp8p8HYN39QgGAqXLvSXLSOrhBA18a0u0tH2gCAqjWmTupwztui2lA4mgyztsfzAsOdWtzmQasy-udyW7DccFOgAAvZddqZarbcj-9o3mKTf4bwgDAgHCgc193sPEMN4qeBLHcmcgAAzUlg5csAdemd0etLxrZ462gAArimIqVdAYZeCbdkgoVcTNSfvBPjwX1gkaoehARjojdDik7SgAArtsaYYaTJfdl97N-nvj9WUf9BKbbc-VYPWnkiop1fgcljFcgCAtXVtVdRvvPUlb-s0dxBwBmf2A0NtN2PvaUsxFAV3Kgf0gMKgAAYaceZrH-HMLoMXqoNdzM2IgAAsdHXanJwabbAdHuwvFXA4ggCAzwpdemWmRgfRhU-j38-xCagMBMeanjkrnbnqwXelAri6NPwgWA7fJvEZJ-osomKpuOYI0vmUgAA6VhNabkCbaeAlSupundclwgCA5uokllX-raZVaodqllzKo6gABacSjZeZiecbYfY-liSwjW2gAAal52dPfUvAQ2qZgzhtMkGKgAAfa-ZxjhOWOr772mkbStxDUf6ArcnsxWuFMPQQQ-Y0y4mDcegABGdpuilwacZaosw5o-VuvX8gEAycMmpXYAXKSLiqP4Jj2qxYf6AyYhy2fzouvvgY2k-WortJsgHAgUbvIyc-1ebFp1otfCPjRCf9AoIIbLr6lhMUAWNfbN63tFQgGA0jWhPidAZaar0ZrqhZCRiLg_ECOYAgHBAjXgnfeeccb-dPTjtKocYwgAArXTZ7q0WUihBkpa4f41NBGgAAmswiUm5bPfUgX9Qsr64ymcgAAtglczb8GVaajmbAWaVNIQKfjA5WuAtWsUzYeMhrLsZ0DDPSgAAgSfstfuWTnj3Z9vhTI5tQigAA4cabhYOyikd9WkhZobTtSWgAAkSbDTaivnhm9akOFa1UuuMgAAhgX8kfsnScd-MTRLPdfgtIgRA2ujhUnX6uXTcAa7sOxwetOgIApcUjUfaeX22wGAY4aSi3lWgAA3aZusfhhidd-LGr7woQfzagABHfkneibnmcj1yi6-7sU8iigAA1ahjShMjaggCl-MvbeAOqQgQAdVQmBGOri86Ozi0tVzVppKgIAsombZz9osUTMyW-Vwcz9O6f4Any-gmYuAPVYcsynSfhVNtAgAAaj9vvbPvhgmpluXzzzZv44gGBLbcmbgelmaZ-RNwvqPfrx0fjBbWiY-XwhkaeRlYrhg9EN-ugABDk0hnagmbaaah-fOKNvvqGgIAdRP74Sg3-0zl3k9kE3f4J2gAAtnvFcbhPagi9q6WwlEM2TmgAAcdXPpShNdRYJGWT9akGWFogGAtWNkmqfcYww0-RexT7jWbEgAAsb6-gpMrQjdtmlntwF6WxGgAAho4Th0rtwZfEJg-3rUIcUCfyAvOZasVSDTnpQFjNbADxgU-fmAximNwj1iykpeKjAiz7I97mgAA6nphTdVqanhAlxMH6o5YWugAA4ihmghflXXXql5HBy-7ZNAfvAnk3RzXsFct9rgv4VyLAurOgAA3eoOammyslo9LclbuooO9-gAAlp9oiVjoHtmPMd0QHqvuHOgDArgYbDmtmoYXMAnQRntv07SgAAxdeolVYcdYa-fCwvtryAt2f9AlXVh7XOOo2491Xa2f-HgSWgAAgfv90hSTgffqSdEQEqxA2qg1BZcYvAfQ3fZShqkvdzp86nwgAA8ssabQPmrSSeIne-SUilfmgAAgUAgxoeiigjgYO65LnwWeef9A3og2oomATVXpk1ZHSfFotMf4BiWZXfaWcgjidVnivABSe3mgAAraiqwkZbnjl4XHxiAvmLQ-f6AuaoIUv0i1prViC5P-qqubmgIAmwvjZeaXdXW-rivMo6MU0mgCApSA60dgdeplwp8xhZ0mPrGgABekYjidapigcVWOca-gk4n8gDAhBN2XSEfkojYb7fYryWkn4gABQedZljcbbckTqYyq-zdhB-gAArahqoe0Kdnm9UmZhcD7wDUgAAxi4UXlsIcYeAqlnydVZeaYgAAuPdL7h9OhaglMOWobUiJzMgBAhZZheODeRuwRIlX-xCXSTufsAvo-Z6VjMsCVj3fHhPFF0pygABUjkkhciqehcWXckbAdd1QWgAA6fbSUgjrldekdAjuPzhIWQgAAphec9Zr8mZYqn0hYTpkLeAgAAwZvXjVojTcd1pf-Q-6jwR0gLArqYZVRcSqjg-KKrLYYnbysgABakcAZcTTjbbhkMks7oQT0KgAArRdwmVUIjpo-defGT2LNxnf27k1kMfiA7qvAij3ZnZjYqpBrCGyp0-gAA2hmSjbVHVliqykUh-EImiggAA9ZoLraxgogjNjeAa0P4XMEgNAwVQyQaXyrjgam9R27g4T7ygABFYhfpaeegfgpjARwpY1tkggABFimqceT0emlkPPqpAkelPWf1A5fkgTjhVcmr-cobMtWhXDMgAA2iccXjaldhcHAWcazNHoZegAAqfTyopxvnrokGYTMB9VS8ggAAXa0XQNHtWlf1AJaWz9qDZUfxA4q4FlQUqrmv-oTFWQBffsGgAA2iljJjgshWbr-u3bOXi7cYgAA5fReegneedckASoUCGfadcgAAmoi2SZmlZsmAhN-g6PfebwgSA7uZtMkM1nebj-6QGj1TOiegABBikdidehfjaVOUfx-KsgiwgiBWXDrAaCwckfYhysfx8VbJqfzAxn2o9MaiwLWyr5-wxp7IfggAAil5DwTOQnno6vsBpa3PQOmgAAzl2Mqe-akbg0ZnVnS7mMiugAAonkqQip5kVU-1d2pQgkGqugABFirdkiuhZklAXbfUsfVkDggAA8lcewiPAYigxvqatLfrUm6gAA5ZlcjbiWgZbsff-vT8a4B6gFAtvi4XcDehLMElU-Oc8Aa6agABJeYSeblWgghSZXWZA2saAMgAArnWoupf9WljlUyrTUclEptgLpVixygABNfpTafkAabcZVkqeVlPjFKgAAhlhjgfVTTaaxBbXXGouELogAAqcksUmj-aRWLZrflGJNWCOgAA-jbfiYVXahhWd-Ynl5oKemgAAtmuapghijeg4lT9oun9gxAgAArovqmn1WkUUYTPAKLwqSSffxDnxSKgAA9mbmSfNlaecnTk-7WxveQMgAA1hhchgiYimn9WVrUiLo-yogAAgiWwuWE0cZZQ7UH-iKgGjqfhA_PTSvepAWQVjqmhXnVMxRQf4A_ZlauQekhln-gpwHiuE8vUgABDaZfih-ViccmbwkuiyuFt6gAAXd9VMeyiXhjkcOYm4LaoGugAAvdttVcWknSUWj0-QeKiUpSgAAybWOabiIellXvB8RrqsXg0gAAoXkUmaixmjk8QAUnkUCXSugAAremg9luYhjl5SCeHaEoT2egAAyYBsmdrgggfVLbAnZ123uofoA1l0ZsvodqLP1qnZVAMu060gAAsXorql1rolm9NHogb64JDRgGEozagf2A0stAXhgozNOeRiKNeSTZd2gAAmVMylchReaY0aAkj64307vfu6NtU4gAAuWFoVomhleb6lAzUChQiS8gAAsWtYoW1FammRi-fJjlilBagAAkRmM8PYavPV-jtutFwStdqgAAsp4amgmBVPXbjowXA0GHvwgAAsWZnRpf-jmmjkGihcyjRKKgFA1aTrcaXYSPO-pLDaSa-zv0gAAuaQrZcEojgfSl9kTqgcmW6gABJlbnaecTaaeWpaAX1J7zyYgABDZXhleSgblkhjf-1Kx3oUYgAAiqm7idXNVjh19xdHGcmYhEgAApcf0vgkeiij9k7SwxMmFZQgAAwVhOgUmTiZayaXo-fgUDGIgAAtXufXVekcUWyqXlT90qdyMgAAcqovfma-fpnnnFg0uxlsRWgAAhorsWrT9YXQuqZMganNqnDgJCuIcqgAAnehKbhdgknqKtYU-oCZOyGgAAudkagih5phh-WE0fx9NoDKgAAknbrmbL9lfd0sriu3awITufgBAk5AjONfhag0UiRfn7PmslgBXfHFSgAA0gkoskm-lXYxyoTdaMNX_mgAA0mmjnm1hmeeenlWd-tmsqygAAbglNUYaZtjk-ePr3rBNIDsgAA0cYjcdZyhnnqZc-gi3I_digAAeVW9wsf0uXXbgdLcTefJ6AgAAdVcjcpdyqZYAYHvLWA2vW0gAAplisdbWiZaZAzQnneFTM8Pgh6IL6FgUFQgY2gKAtnq1ryljdqoxPMiB3lTc2Uf3AvdjXldjgnWY-UEP9LmHusLfwfYub-gAAZblHim7ReVXrPAhfbQ-sdMgAATrtttZYXY00JU0BZPXdPtGgRAuXOzcnY0uZWAnL-wF0O-52gAAli5axhlAWSVTuRaMeJbQ36gAAiYhVWTIASYaqzoXgjVUOcSgAAikmgjVQGVbbXwuAWRf38FQf_AzgfghQQstkkZAfD4Z0wjy2gAAgklXaXYBYpohlTqoti9I8QgAAOnfMC21AEttWuglhbd4LFigAAPilBIUXZQ22NV3kncfLMZYgAAOXU60-7MJVVcougUjchce2gAASz8p1bgv6BGunYcgbEcZkMgAAPttLMBDGHccngXfVh62lVdf_eeUwTgB"};

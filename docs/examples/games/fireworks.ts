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
const TRAINED = {"format":1,"game":"fireworks","version":1,"deck":"f85490333dd6271c","options":{"players":3},"scale":0.02354117947394342,"weights":"72G8ElvJhnakajAmAlbrbocjbC_wQcjHFkqbjckAjHkbubkciaTJAC6hyECmbjbkMmAmbibkajbrU6F2jFGPqaicjAjJiaocjbiaybJ26hkDGrckaiAiDgchZmbkbHnDMgdmEPWicka8Y-ajXhXiZjTOmIfgpW-Zfwg5BZqXkblAlSmaxZlVeYdGOUKgbAxakbTfRgAfgmbkXgZ4dphYgbAxZgWhiRkBcciTndjbvnOUehDBZyejbiFvAwY5YyYlgV2U3ghSCanZiZnAgIeYuceZgaADBS1giAmcwXgg9Sh2Ig_BjqZrfiAnDlX4fpekbivtIrgVsTEoCg7BioalenAiIkcsZqbgZnjU1afAB0WmZlY9Y-hkXidlZs2TTSaftBngbgafyc-ngkddeefv9eMogABimdeah2R-RdabZhVgu7e_WgbAmbiVhV-hWZoHggYnU_z725g095omQfCChYidfe-d7eiSkejejGaxvMftBYYdaabve-ihgghkcjMYBvYgdA2jXUYZRyArbab0jhTkGrz1gL38WQygYAvjgmVao4Htmif-mqcvKYGYgAAwULUSF-TjVV0PXdJdvAOuChTCEsYkciDoAocmdtYkf-k8UKgYAsidYjWx-RmakY2XiORfkiugOAyXgpfeWgAmXoXmjcZgSQoAgeAmzk2UeSiBioOYtaul4vMjMgaAreikodApSegfU5bcdl--wYgeAVwa4UhJjAshLE6N33hYSoKggBDmehViZpgxb-gxbkXywb7qgaATtjowCCUNJfjF7CxBjN66mgaAtcWlWdPkH-lSclbcNTYOuWhEBEpVgXnAqC1cyf9Sidh43tofVBUXndfc3c-elncXffgP_5hSgaAmvTyaeNvP9nbm1chWdMKlFgZYP5JEe4CYVlZha-a4ZjblaialyNHxGfgBBTcXie9X-ZnWjVrea0f4ZyfFBVaeaig-V9feagUlYhOWkTugMBSZaffYATBSZphQZfgj6CLWgACLrhebi-d2ZhYcedTdXqnJogABRWgbiO6VxHYpeAmEhRnS58gsBMvZkffAeSiemggaidVcTNSfQB1Vighd1f-fgZlbjbmUkfJugAA9neSYT-azJfTWZZKPkJiQmfZA6OmTbS8P-OiZkAcYnUiUkQhNBoqfjeeAiFmereoZffhS_G4gOA6oYfihWkAZfbmdblp8BmB6gMAreddUYjcAikOTVahhpxBLygOA6pdfUffkAafkXdfge6E33-gMAnnVXWghiAjZNXdZVZZSAoSgQAgioRZvGiEAYFmaldTJ9dUOgABVZZadW-YSVddcemPYbKxaFgttSJjMgNAvxcdigbrAhb3fallkRMYVWfvAdmVdvT9WfGg7lNXToTkrOygNAt1UjZjTeAaavickad2LNxngoueCQMfYBBgledf7O-JoXhRjWcqxLvufyAPnbI9U4y8DyXnEmdHZgjAYfQB2Qmela-cyehejflfk1C_JggFAjaQVTsAcHebcYdbbGJBfLigABOjbdcU7X-edXbjXdfTDB5AgABekXaVgvc-PfXZkeSU8QPeYgYAe-ctktFmuodpfaKzfnymWkgtBHYegfhFjAfYxfbage41ivWg1A2nWpYgDuAna1gqTgh7EDcAgABJqgZUe0i-je3fHYdd4lw7ifrBKLdYll-p2qdNkfjZimS7XSgMAnhmXkbQfAVaOTQcZWgl7OsgcAvsbtSjAtF1beSrahWwaUc4gDAboWdYlYXRiQBollQFqqrZAgAA2kacQR-Z6UadZVdTc1Kh9egNAolcnTeAZSnVWUjadmFUPRWgBAwknkYqJMuKmrVBjilcn00MgHAg9sZmdLbIejvPhYeoVWk8lgTh5-00gFAhmiZMmKjAZeimXXVTrE1hCgNA_cjlbbmnAnZdcvXYYeZzywgPAgZhlYoAkYqefhXbqXjNjwSgHAhtTeRoBLUliTmosuGVNIQKfNBcSkeiX-ZtfiYmWigkF6WxGghBWaeffkShAkZecgdcgYP5IEgABWnbaca-YjPeLhWaHYZBaPYgPAUfcTcr0oAbysnfWs3bs5FygRAwWkXWZYaPWiAjlifalpUUSgABVbhabekfAnY6epZcVA_iJ8gFAW9MktoEnFbiKYZMPO2bCxGf1AdRpMWQ71kumAjpWlfsnR3CgAA9rWWST8Q-ebShaZYV1Z8l2gRAeXqdXmiwBldak5RQWLfXCugAAufQXRc-MvUOQIULVLA40FefvAWDYSZG9MoSZgXhhdsiSUyAgEAgqbSVgBZYZZGhvQrKi6NPwg5BrrddhiAlKhbwalekalqqjqfqArUtWrW-OrNcMiYhSx6xz2wgVAhujjUWLWBklWlbQrUm0CqQgABIoXbOUlbctV-eoTld66VJGgMAkYZQVjRjABbngYbZj6I7hwf8A6SkZfZ-xxvgTmpYjY9qDZUfBB7TiYfe5c-blehZmYjKAwUUgIAcfQlbobeBhZ0QNuwU-Dgn6gCAtlmcWTdkWVdBnfXoQ_3_KKgSBMdalclAVLXgabTZgaDTiwSfpAnhqVlm-VvSgagdmjtt0-J0gKAamaZITDwBKQikIbUonnKfgfUBhRgahb-azahRiYkaiwmph6gMAjrldbpAwcWWgTcevYAQR_GgKAzgaclnFWAdUcaTmUaiLR9ygCApYUXNkLjBelddUjUax-27mgKAesOqstIYjYiinoouBXl6AKgXA0yatWcAcegfabYgdVNJIocgHAlGVaWdQOaBf3UXpdQXAVmUgMAhZejVlLbAPbkqOQSa6sVPygABBchQhR-claYvgTdOgf_GLAgABtmlfgU-csYdslhffep-T1AgLAxWihjlliAYkTlUiakh62c0gOATukkN9TCR3gtIJeKIZxJWggLBIkgcijtiAqiQbifekN_ovCgKAa9mpZaJvrcTJU1afK9wHWAgMAYZcmgyB2OaSBQUYtVx0fmYgKAehboVjKqBXgqckqONo-BY6gAA0nSZYQ6a-cegjfVLVX9cDUgRAcjgfZVLgCyj9KIhdjLYodUfQB0Uihhc-c4dlTfamZhEU568gAA4dXXQd-TyXSfhVYVXuLL1Mf3AcwzLkJ9iiFwRqanReuMYCYgHAjOSUZTRLUBnncdVrP8xL38gQA-lgbbnAbXUbhgVbiWmYeLygAAzQZVZR-WUSftcCVCasDRi2gABjSiZhc0j-ZbSdlfXmajdxSgCAbqPrZgASFdb4jQRRh9q2X0gAAzsiQWU-LvRhhXXVHRODO2Wf-AusXddU-e4jmkYjrfTYNlJ2gGAaJtbtd9ZHZtKvIqeVq_nUEgAA8gaVVd-YyXchhYUOSlfYamf3A0eXVZkrc1dX-lGfWn4L8LagOAanSfoa2nb9T0RlVhlFhczagIAuohaeZAYEgexchUlexBwBmfsA3AmmgX9g9jeQcTpecHLtsMgABDdiUbX-ZvYWlccfSaq_aEYfnA0OghmT9m-kgusOkcqcljFcgUAVPozNVV9VOfgNgSNgbRdyagOAWGUPjjivKkk9l1sjkLWQ-2gLAgsnZptQnArrZaafnThwCGKgFAqmcmmgReAqmvcdemandclwgUAbqodoo3if9RQhnuaP9OoKKgLAY-XQtXKWN3RejDwTo0oK7YgRAR9hYjLSfIX01DqBn0JiqqCgiAtVdnScBxRmcbamedhFXA4ggUAWiQka-6rOiMUo5clwWRGGWf4A9ljjjnsj-qduleifmFg-mgf7AmqVrbd298zeVa1iGrhYJeigDAV9SeKyaf6GTQ0pW3HwvfG-gNBJdZhekbmAjdcibgfix1mBif7AnSquhi0-01iRp5acdx3Le8gNApSVdTVANLKePgYfXgWFxGCf5AzgYfjV3q-nZkaijXVu0tH2gWAolgeqZU-k6hShtdgjyOzJ6f3AvYXclkpb1Zd-aPmZsG9QcogDAvuYmScmg-UmsgoVagDxgU-fTBfWlemW2X-ZkdkZnbgo9mw6fwAlAajkh7UxjqZmgkTl2BK4Yf5AuXndZW6Z9enmbyabarmnyOgMATlPuv-LvKQIDzTvxtBttR-frAmVkSto1Q9UvRjQcmvnx3RwfyA1bkckkeN-bkiglfhgVUmhygVAdqeiLwAgejW4dsNjiQjCrigUATgrKuUI9r1JjGiaUvaboP2f4A1jacjkwk-gpmimZdkcVFGogJAebKWLobneor9m2fbsI6KNaggBByWchmAeIlgyYgecXSwjW2gAB7eiXifzX-bhTiafViy52TogJAhiXdYhMwddU-cripXP8vyuffAmIYpbU-UpIhkjDadd64JDRgN3KYkUgJAdsWXbpPqjkc-jyZdyqG59Af_AdkUmzheuBRqmpQfYdo-kFAfyAfaXgwjkF-PWilRbQqryAt2gYAYAjxbjSuvotampMogrXXIOgSAgOQqZc7pBtiXmvXmd68wligSAhsVUndRdBCV2TSmqcWgfsGgRATyRxU3S8NjX9V0MRm9ZdMOgKAWqKpyTAgJ2LTriYlX3gIdOgFAgLblaPIZBhjpiZoaX8-xCagUAVKsdqrB2DqmSYZIphK5sBAgHAUUebgGBdQFeuuRqsTkelPWfRBOLeYjY-Z1YgVkVlah123uofIBwYkagb-f1bhclTnekPokyOf1AsVajjgrI-cqhfJcgh-Y6Ywf1A1hiqdloR-gndfYnlf5tpOGgGAbcfyepBD7na7VWZviDik7Sf0AnXWacf-n8VaPnlmStUywqSf2AhNrcpP-lLSrSrOqXvwqSSfgl94qSMgAAtdZWgdrjnpaBfScdYvxFOcgCAUebwGkHGicTMW7NBJkWG0OfyAuBhbmhmarghNbYkfZycldggAAo2dYprkMIhq8UQXBJ7k1kMfdAgRWdaQ9I9neJqEWjhKVPXCf_A6bjigZ-rtxfmamUYktMkGKgABqlbifeaeQWc-hccbZPDgqSf6Ab-iUdRGGfGV7ZFhbinNqnDgkLP4Ykf6AbnmNYnjOdYo-TYPjsELkQOgIAfVnYUYeSQlXBXgnWZ-7ZNAfsBNedXiW-gxkiZjcedjTuqKsgNAZ1YZTcDoB9KKfjqrQkH1bygDAskedefkh9gbckhbYZKgGjqfcA-igVjW-UvYlYqhoNhKtRNygEAYSyWTifXdBjZaJORvH4foSgQAm1gqTeBKZuk7fESaYortJsgHAQtvMGghiToYxYWTCIYJXd4gxAxthrWpUuJoXdU9Wkh41NBGgABVrhgea-WzOdvfOhahCXSTufvA_iaZiY-jxnfRbbbWngk4n8gLAbmpmOdP9IagsVyUfxavU96gABIwnkbi4e-bhcjocceawITue3BuYgcjd5X-clZkTick4307vfjhVNtAgABBhdfgVmbpAdzaTgYhEM2TmgABCZfbac-c6FewmUmYi2BTTmf9AYvQcxj9vLTu9RlvPns3oZifeBNbiZlY-j1ehfjahfgcNn08gAAmdVpWRsYQSiUMBX3nZp3G6gAAlQTkSpHrvkYtfJfAivj9WUgCBHNfice-zWofagpldf4d4sogIASsymd9mvLGhGQ3cXUUiJzMf0AcGYTvWkLaAqqoRWKTBPgSYgAA21aYSZpi5XPAYVjclTf4bwgCAeiQSNcLQUFWJsBVUVEWFKigJAvmdjYiVfAcggZefleGNw-kgDATnWDxgYIBHNgggcLckGWFogPAbXcidhAVAMtaWVRjkVuvX8f4AooerkhHP-WTuVWlfmblNEmgHAcuhoksJddTT-UvbjY63tFQf8AqiXjnmwMACcpmMhjh0DDPSgAAuCqemZ-WwRlskKbalKmFoyf2AltqZihjOSBlWdZtoYaR_EmgSAjjovaYBkYqjdftaYX9o3eGf5AVVcjSg9rJW4FdHrif49y78gGAYhXSRoRdrej-teUnhudP7ogHAckpaHbWAdOWmdkVtjsqCF4f_AeaVmjwFBbbimTROeXLHcmcgABPOfbmY-jnScMkScZbqvuHOgJAeScUunUgG9sVgqOkwChI1igCAUtmbtErf-tcJTlpr5cz9O6gHARZHvBISbByhMpACHE-fSu0gGAWtVkfXAuD0ENnqesrDccFOgAAv6Wobgyf-YlEomVdXxAR2mgHAQWbYXU9uZI4fITbRQ31lTagAA4paYeb-bffb0maWbebxrCogJAZPhYXlEyBdmrKoYkZCa47igABLfhijaobffl-kncgt1F9WXggCTcmcgBAXPnjqcaFkNXBYVtUf7Kx_4gBAPRIY1Swdjh8AjdAzwqcCG4f-AkcrceiehydV-TkemelPjFKgABpTjgkavb-fligihZh8blGygAA-bcVYxua-NWJccidZGw0ZMgCAcCtbtfclcdN-VTZxsqxA2qgrBRhWdhgAZQaevdeckWxTr94f7AVFnXjEBBPVzEqVhpaCPjRCgBAWOWbgLm9O9rluoRVuxwetOgCAnxhYmWAKLkddfZdsX-Z-XGgCAcBWUTLWRQXY0kVMmiF6118gGAgMOuZiASOUTQoDdnyECOYAgHAZBgkSUijVVRPUmOOiKocYwgAAvvdlcxbjYFgAVjmRVQUN4Sf7AbbYccm9NeeyRxnWXvOxXr-gBAjLkmdmio1mmAjZfaY64ymcgAAyqmXoa8Yfbh-jeWImFUHfgf-AanoWUjkg-Yp8osVNhUS0Iof-AWhgugZ9mXVOMrdqlv6jwR0f3AeYeOrS9bUbmgWPomjzVppKfuAnNXdmakmuVbAkgqckUilfmgAA8-ciXaeUwIfpdZYeVHCIaFf-NvvqGfuAePxpqqzawNbBnnZjYcMbLWgBAiQYnfZ9f5JibplgkXlAi-GgEAPyRlqD2XJPXR9RHCxbTtSWgAAyLiUgTrhbQgApdahheAOqQf7AYhwgdRlYuPSAeyuadbeM6sgAA3rXeRPPWAlTpiXejfw7yyKf9ASEygSS7BukhKHHcntUrCImgAA4okdYUrW0fm-bobeXYN39Qf8AWRPOwe1ira29Swdig6MU0mgLAiosffdUiAWqUgjceTgyztsf9AZ1qZmUxghQb9oKSPoj2qxYgCAp9XsdmPcWsZinggoVStxDUgCAi7VcXkBVbrSRYhkqWPfrx0fyAfykicV9pofeFlquaT4mDcegABpXbfdbUdAggjfvaidLAurOgABZfhdflid-gdLlheibUIcUCf5AdUqciv-d5MsejeqOU9VS8ggAA8blbVWxc-dZjgklkaZCRiLgdrZ462gAAl9WfdaPoElVWSPXdi7jWbEgAA5gYdfZwSfQmfdAkXPooO9-gAAscnWlK-R6Vcvjcalr1UuuMgAAspXOjNhRqZjfXBjYenwWeef1Ah1rmogad-loltYqNtqqubmgHAQtUlYytd6sJYhY1M-p86nwf7ARlt9FNTXQvxxUbQ213PQOmgABlViclX-cyViTmRnamVZeaYgAA6oUgVbIrAbbaVZfbpKIqpEgAAVtCuCew8hLx3SBQShdzM2IgAA5Ocijf-biVoYfbegpzhIWQgAAqOtgqP9fnViKkIdifrcuWcgEAVYdkfYmd9rTGjajrQLNiVCgAAjbUfMUmWShQASifaDf3Tz0gAAhzqclfmhjKZ9TvIeQvmLQ-f7AcYrhYI0aANYhVYiNusU8iigAA6oZdf0gR-cdTgPnbZdfgtIgFAqsYVdX9wmcbibpeOkgrRlCgAAtYgbpUlWBtgMkvkghFF0pygABLyfkWjUlAfjodmhiYI0vmUgAA9hklbZ9n-imubsdgr3f4J2gAAqViWhhBoTukOSfjrYfFotMf-AzRYWmmbZAXWGoRTagzZv44gCAbzfrdvnu1nPYlYqp9P4XMEgOAY9KObtnzQdfnp7LUdI5tQigAAXBTcQv9KgeUoWQN4WSi3lWgAAYtPNAhNNMtW1sEO7Jg4T7ygAA9dYfctthqpdActaci-HgSWgAAhSmaUKYSHZo-cfhVk8VbJqgIAmgliXfpmWrcAZqnXcD7wDUgAAsfbasT9S0UpncPeZnPfebwfjAaVTghP9Z9UjXrC0LhlzKo6gAAxemahb2nBdYAkaZWb2saAMgAAtubhdrNavpk-VaVMZlrb0BgeBffsGgAAnnobnWqmxWbQY-afdo5YWugAA8lXdmbToAgljYglihVMxRQgMAkXlfqgAYLsoygTZghyuFt6gAAi6Tkfh6gWshAUovkUXi7cYgAAnpbneSPWAjkzX8fppfVkDggAA9QZXmijaAaYdhcaodp7IfggAApsaTaUKZfmccpBYhkpkLeAgAAjyTPfYpszKrAsvaiZyjRKKgOAYEMimzUmBXWcJivfg1TOiegAAymSofiAmDocWfNYnR7I97mgAAqVZgspueY4gJo-mWf7mMiugAAl9f3ofAq8lWsagnZhqsXg0gAA8oZhVmhZ-ahEnnjeZoQT0KgAAvVdXafphRlY-dPfdmNHoZegAAftShQljU-AdwYDMqP9EN-ugAAoTWPWZsZA0dsiyhgf5oKemgABCegebUmW-bklggncdBSe3mgAA5XbYkbgf-rafYTfalGfadcgAAfaqJh-zi6XfKeiUjiOYVWjfjclEptgFEozagf0AceidmYaOVSgdsBqPntv07SgAAjdaucRsiafb-TkYVfEImiggAApdoTjhzZcmVAqVlXVY1tkggAAxmpbYooYnmcAbYdWfouELogAAe7nPXWlJSBY4XcychfrUm6gAAlzcgSVApXShoiiYpOszHjBgdWhXDMgAAk4Ulnbfi-cj7pmnofoQfzagAAkSkbhG-YxekWedaloGyp0-gAAtohgja-UoUafZXVcnn9gxAgAAtVZTYTuvAjcQeZhYXLo-yogABCvddnY-bdhcvicick8a4B6gAAhiXprZKXgQm-aOZrrkUZsTfkyWkn4gAAdkmibU-m5SpCqXYrb0mPrGgAAbHVpaclVE2WVu9OV40GHvwgAAn-WSXUsLAlggXXfcRhQiS8gAAtkUlfpQq9ej9ZheoPgkGqugAAnpVqmosq-Tn5obceVgUDGIgAAY9wvJb3dMZlId7faB0qdyMgAA_diYdgvh-YjceXjdexveQMgAAXkcocn8iUTd4VBlvQdd1QWgAAZlnnaBzQgPaWsZYccKsgiwgLASzKQLBUZP5OZqTknD8Aa6agAApZnlfXsj-XmIijZaXyNSBxflJNWCOgAAcpWhus0ivTyMTA3qXLaoGugAAUaUJdkEF3IApjPJFQYnbysgAAS8N3oyDeLrLHaLXmVKiUpSgAAZhVyNuBXuMNybiphkSTZd2gAAlTrbhcifvPUpdAViXUCXSugAAcuoVemktASWJpCZfWVxp6nfm6NtU4gAAYtnwcvQMsWeXQxTBcqPBFTgZUTAc1fnlilBagAAg6itUdwlBbapTeZqigB4-FfnwStdqgAAgsuTZdupEnj-u1oVvpVixygAAXeSnWaBtYuL9fVieJx3oUYgAAdVmUyf9bhoeBxuwjy6IL6Ffbmv3fffouE8vUgAAqeYYYmAgdVXaXlUdUa-zv0gAAZNg2rnNZKfo-mDqQrbMErrfogcmW6gAAWIhg3nwOWkvSrUpBQtmsqygAAnAYpqUbhOgcNZUTmbcmYhEgAAe5Qwk2MdoNdFp9sjXp3c67fqxlsRWgAAcqcisS-O4TkrxIxamCuIcqgAAjpnfdc9U9cbIWojkkt0rqFfpobNUNf2Mu060gAATNdzqIumxBJgWyrfs9NoDKgAAoAfgWpkZZljLqqqfmKawBxgWEoT2egAAUwmNWhpqihU-eJVPUgsj9pfqDnxSKgAAVmuelZ3jjnU-PSikSCZOyGgAAkkStfuSYBcc5gkcqWC2NirfqBxfE3frLfE8DfrefJ6AgAAi-XajkKcQYVqrQSmaJEAvtfrYbohnfrVwWN3fs3I_digAAbkWcvqQU9SNBuTsbpOb53DfsUizTbfs0g4SLfsZC-ljgUMmFZQgAAQPUslJTf8axSJOUf5MNX_mgAAePoYlrxZBssMWZjjcmHusLgRenZOVftn69aJgTB6C2Dft9sHYbfu7PmslgEylMb_fu6ZmllfvXfHFSgAAT9INVhKTtVlZOoV2LlEmALfzafDC_gRgco2Ff4PlNOpgRM1GoPfvL1cXJfzqVHuRfyM41arfwsRkx9fw18oW5fw6FGJpgP62lVdgMxfqVhfxE7o_vfxs30-FgPAKOyRgP394kHgP3bowxfxV3BLrf2sZ-apfxGWDsZfxE4ahfgOrBUBlgOFQgY2fxAOGgg6xsR0q-KkvMuDY02jxfyA2vW0gAAS3O1UTm680bXKxfLYBNIDsgAARuIuhxsuBTilHaKh1X-1lXfyOfRKhfyPZH_Pf4tPuwLfz8CiRFgN0bGaFfzg_hGxgNB8T9FgNlTc2UgHAQ-Qel9tl6eo149Yso4bA2ZgMwGiC5f0OW169gMJbQ36gAAV0bvJaTd9gLmaWPjN0O-52gAAZqOTbZueAxUpirjTZoNivlf05tdbJf0Q-sdMgAAQjHYHRxqBoGdMt6LyP-sypf0W5kKFf0jD3rvf0Z-e3Jf0f38FQgFAPwOsF2qyEZYYu6ys9fYub-gAAPiywqcUNTVRODEEBjzDaTtgL_VKlFgLO8N9Ff1BOXKpgLtx7qtgLXdPtGgAANl8ad0fJYPPWytGeVYbGBHf14TUYlf1J7zyYgAAPUeYgznaMlgcZgxBPUZHoLf4a7gWjgIRCcsPf2zmTH3f1CjNDzgKT_bTNgK1GooxgKgNzu_gKBCpbTf27rsyHf2FPDIFf2fQJN3f2Row_TgJPwEv5f20-vm_f2cGcq_f4paqhhgHA9bzNf2lTnJ7f2C2_L_gK8EtZFf2VUOcSgAAVkZjfd9arKNuhygwcmhxx1gKzeHdZf2hHDTLf38y-gtf3WiVdPf34QcXvf6_j0RNgJacleNf3klP-tf3Fd2RJgJG-Zm3gInWJNlgJA5ItRgJJ1Quxf3Jvpkxf3nFoZ_f34QiMrgJRnNDpgJj_d3BgJwdeI3gJX8WpLgJ-E72Bf4CZYCnf4GQd0dgH278EXgIH-aQLgIivTS3gI5Q1P9f4ugMTjgIW1wnrf4o6ZPVgICCwg7gI0wjy2gAAPa2Q0vgaqz8H3p37CGl0jxf4f4FmVgGfNrchf4f0LWNf4R-vnnf40hxrxf4J3PaJf4zOF-lf4F_zH9f4jfGZXf4PJUHdgHa2lpXf5eXTmbf5Ueoj9gHIQxGjgHnz77jf5hUXybgH-U6Vff5Gh_RTgH0VqcfgH_HV_Hf5c8oZ9f57Ir2PgH4JWChf5x6iXtgH1EiELf5NAY1tf50sbOvgHO0XMJf57Y-8tgG7oxszf55qDbTf5bUPEngH7XOYVgHI8nShgHRYsfHf5vKUc9gFOUtzzf7zEK9_f5LNu6tf5hQH4Xf5ZTvpXgH-jyv1f5vJN-Ff5y36tVgEFnR49gHCPEI7f5Ueyx1f55XlPBf6ZwbQPf6tcVlBgGFQ5OzgGdI8-pf64nCIRf6AFCElf7od9C3gGDYfH7f6UsX8nf9AQ_Ghf6EimDzgGGjqXDgGrP-_3f9RqiCVgGjqPLjgGi9I8QgAAToomaCEOTdSyGiquuPnPdTf7Y_kHzgGoTppNf6zoVU7f6o7hyNf9xdky5f8FTM8PgCbU6vjf6_ocSdgGhN-EBgG45qbJf8kJXsBf6fLMZYgAAPv3p3wHBVZPwys5BOyK4Lff6HTEuPgGNe-GNf6psgIfgGgdO5vf7hDUUTgGqJx25f7C9unrgEQsmU9f7RlQp7f7bixrPf7vdd61f73wQL1f7oojadgFvFPB7gFa_hl7gFDhfkVgFhgptBf7GjETzgGaH72FgF99ypJf7vJs8vf9ebdJ1f7kMqbjf7d4LFigAAPw70BBd1Zckp2q9ePqhOJPgF4gzbVf7X-F1Zf74OVmLf7NP2FZf75qlUjgFy44JXgFWgfoxf8CUo_vgFxieGHgFVNA5Vf74zDADgGgRAddgFD1tfPf7Rc8d5gCtvw2vgFkv4i_f7-SN1zf8WjYAFf-3pvsVf7bFcepf7QPjZPgFRn8fnf8muoVNf80w-hLf8uCWYBf8ivr6VgEU6xlrf8-gDF1gF3Lep9gCzINa3f89eEBJgEdPe8bf8Z0evBgEwboBBf81ZFVtf8ICp5ngEg_OXzf8XeYPZf8nsDOFf-VINdrgDQOTkHf8oLJxHgDGCmPbf8uIN19gEXl1FfgEYj2j9f8ow68zf8tkC3NgELbLDFgEtD7r7gE1i-C7f8ldk6zf81-lyrf8X4rYzf9J8iFLf8bhFyFf8JkVTdgE8l8GlgERQv5df8p2DKtgEGi69JgCG8Rpxf9bgbi_f8-luJTf82_Pv1f9SSh-FgE6HI1rf9gQkw3f8tx_1pgFjTt-ZgFt7a9pgF4T6rbgFKIBvTgFVR2KJgFHmpZjgFGbgXXgFm-_21gEyGMgff8I9sKlgEwCwkTf8bSNjPgEiJsYfgEcbJiZf8-bkTPf8gu4G_gCmpvGff8ObsM1gEKYjhhgEtADxvf8L5tBZf8bEiGbf8chce2gAAOXypBZdGk3Mi2J9cnUVD5Pf8xzM57gEyshMbf82qTH1f-83vKFf8Y3i0Df8TzXiZgDHdM9BgDKQ63fgDeBIW3gDl64Wrf9-kirhgDYAsoZf-95iyDgDEcZkMgAANSYnVqsOs0B7D3CQeBYmULgDluqXTf9JPISdgDY8MA5f-Kz5HBgDXCsoDf9V-5yvf9PwS_hf9iQYxtgDP_895gDl1y-ngDFRkFFf9P8lzDgDZwgshgDbHKUFf9IDxzFgCech0df-bUeApf9FaujtgCeiJ6NgCaXfk9f9OyceTf99ETyRgDurlmxf9wZ7ppf-s7g2jf9HiUC_f9GdaIPgDajDaJf9aPf41f9an4Svf9bGyFHgD06Kmpf9f6O8hgDTm-XXgCOO27Ff9BT7tTgDXs9Tdf9l8mKff9EruTBf9B_tc1gDxaIhBf9X6JHzf9IrTtDgDAe-8hgDzEm7DgC6kt8jgDFdyaDgDg807Bf91qTALgDorar1gD-Mv9Ff-EfxETf98IK69gDIn0BrgDCls-_gDvhl1dgDCCM9FgDIZcK7gD1VijPgD0sol9gDvSHN9f9XSwZJf9pny2zgDzCYKXgDBjaWTf97BrHLgDCSk9hgDykm3BgDXuXajgDpepBrgCe3hg1f9sBeqHgD5E1s_gCkwqHBgDVib3fgD3Bk53gDsx2k5f9P3hS3f9UdUnZgDlV2ZJgDJEU7lgCNtsoxf9RDMNpgDYhlWFgDnrtI1gDBEdjxf9C0gxHf9BIuONgDPrPRpf9CYj15f9e4jcxf9YqVW_f94dsdXgCh7-RFf-6AE3_gDdU06tf9hVYcVf9792zRgDtvDf7f9B_45Tf_RLj7nf9pSjAtgDFP9Dnf934HMxf9WLGonf9QqI5pf9d7sq7gD9_5aLgDEKRZxf_ogumXgDxl0F9gD6vzlngD7ADz7gDaVxttf9p-jaJf947Sr1gDTAHvzgD-U9s9gD_xbKbgD064o_f9VAz19f9n_TdtgDTszIHgCoPOEXgDwaKyHgDcaQkDgDm8pT9gDwAvKngDNbCYDgDai3JFf-ywoi9gCkLZFfgC5h5HbgC8PmD7gCmeCuvgC8HP3VgCaqsyvgCAnM_fgCr4M9Nf-Sa4Dff-jxvyRf-XfRLTgClgWTdf-TqkiDgCah7lpgCZsSNff-TCZWbgCYZQGdgC9-h4zf-sIShLf-DoZmzf-dawqpgCCG63Ff-HZDBrgCwcUQ1f-a1qMrgCxUbtdgBDDh6Hf-gx1C_gCCPLeTgCgFzOHf-34pqnf-RoiPrgC_0NHPgCmQ3qVf-7MhTpgCwCRp5f-7gN_DgC3wJcDgCWS44zf-8hMlzgCxKTdBgCPWurRf-s7TqrgCtqSHXgCTRGjHf-v4F6xgCfuD0fgCUm1Jpf-Dm_bpf-qJr-5gCOe8DZf-KnkNNgCFxYsvgCwO7sZgC_j7tTgCpEvWpgCx4nB9gCeRcj5gCsabi_f-Q2M3Ff-o_bt9f-1XIzVgC2szrVgC0xtinf-yEGEbf-awIWXgCjmG13f-HiaxBgCFR7SfgC3gnR1gCDyWwlgCFlkjDgCvPYKZgCth1ylf-FzDORgClZVYxgChPTjDgCDv5bPgCeFxLrgCu58ulgChgV5zf-sknRbf-QQjK9gCI_W7Tf-l7UEVgCKT3WlgC2nnpJgCgXrhDgCP9jv3f-yObZ1f-2Gba1f-uJOsHgCgRJCRf-0J7N5gCq6NOBf-Q5DZLgCvfEW7f-euEHFgCDFi3JgC2XWb_gCY8VVrgCH9AdngCmBKR5gCV4T1zf-g2aARgCZoJs9gCKbckXgCtGKXDf-NXugdgCA6zsff-YSbibgCe_CQrgCRu6DlgCUiVmXgC0yoTtf-66553gCHFy8pf-2yiUNgCIiCLhf-4ZaP5f-CLtq1gCxCWbdgCJIdHvf-H7_gRgC2EPe3f-5fZudgCUfqkhf-Yf7Rvf-ZEg61f-We4fLgCmlWMVf-0mBirgCmQW4jf-aeJjjf-eWL03gC0cuOtgCj6o5ngCBRDnrgCXTdiFgCKbxc9f-h2GiZf-xYl9hf-Omk6RgCbnGbfgCu3zIZgC9EKRjf-HtB_DgC5jLBvf-p7ZObf-UUqNdgCVGAjhgC4cR4ZgC84lDRf-JCA6rf-BpG1Ff-9VMBNgCnJdNdgCJ2h2tf-SGGFDf-YJCQFf-Spyzzf-vr5SxgCNeBHtf-whbJxgCgd2cXf-mjT95f-wXkmFf-W6kixgCs-Jm_f-0lTCJgC6vs9XgCWIJN_gCJEWezgCSFi6_gCf9HT3f-yP9m7f-zqdKLf-c2SV3gCqLh6FgCIcwv7gCSFOT3f-HJKSLf-H4O1TgCFsZd9f-Y9VchgC3xFsjgCnQUgpgCvXHrdgCf9FEDf-MHF_Nf-EcUq5f-KPCGtgC5spq7gC-dS6NgCqagvhgCIamcZf-ku45NgCY6BvLgCfGTrLgCHw04fgCVIhHtgCQ0mZxgCrCjnhgCUMNfJgCC40uTf-eNFTPf-qSxlzgCW3HvZgCAZIZtgCk7FEjf-3FD_5gCZ3jibgC6tBxrgCqlUCPgCp9-OXf-cvsI_gCmsiLbf-VlzL1f-1_Jm_f-V6PupgCUMUN3gCwrGRzgCwGjN7f-ohCEhgC8caoPgCAMVfVgCBqX3vgCRHnU7gCKwRYlgCMt-yzgCDDHlFf-7u739gCgr4mff-5bwmdgC2VPmlf-z3WezgCq9DJ7f-ih3j7f-f5g6LgCy__Ihf-Z-1QPgChJwbdf-Fn0P_gC6_bPjf-_OLWnf-mWsA3f-fgWhNgC6sCIHf-PvTbNgC-qrYvf-CoN7Jf-9ox37gC5sYmrf-p4kphf-bf47bgCR2sC_gCk8lu5gCjF0qXgCb-xG9gCoIM1ZgCg2dHxf-P_xAFf-T6wFdgCbb9DHgCJN4RXgChiN3dgCpr2S7gCw8KxRgC9Ecj_f-sfmCtgClaqafgCKMehbf-Uk-k_gCLcyWHf-pBScDf-E2bNlgCOgxFxf-r9fgDgCrvm81gCjPREVgCyYjc7gCg4RkzgCXdSfLf-sCyOtgCSX7RfgC5-FrxgC_YyxVgCM-N5Hf-RpoDTf-JD0nJgCRXsP_gCgsBPJf-iI7RHgCgZmIBgCUYetTgCleUqNf-Ud28tgCNlE6rgCkX-ibf-j50WfgCqrpU1gC0bS4RgClBIqtgCoEYjFgCqJ10Lf-KfVAdgCh0_17gCp0Mj3f-qpbTNgCWPRVJgCltF9TgCmyrJhgCrOZVrgCSX0uTgCXgWCLgCM_qo9gCHxP-lgCXEaixgCrstn5gCBApEngCRCrC_gCxJQUzgCGwpiLf-b8fA5gC4-qeNgCv3N1_f-COHgZf-faGyxgC2V9x_gC9KXiPgCO62pHgC-y8svgCzTFfbgCwrH7xgCFbCxRgCwVt3HgCAaYyLgCmW6_xgCdzZmdgC7U9VVgCrSZJff-VdjoFgCB74JrgC5chcJgC6-rT3f-FLdmhgCo4nchgCrNPKjgC8VoH9gC-glA9f-VMbX1f-2r0FZgCi1GrHf-zbQBTf-oXbGTgCrnFbjgC_8QCDgC8_UmLgCBPlhxf-po35Ff-If5CBf-8s461gCOkMJhgCqofCjgC0Uljtf-uDNt_f-veYdBgCvbkbxgCWeMhrgCodN-pgCZUwrVgCkfO0JgChpZIrgCEk7mpgCc1N-ZgCoRRObgCNVArhf-yb6tNf-LsmVLgCOGeODf-tmd_ZgCoyA7vf-M0Q41gCMoxClf-qIjYDgCM5oaLgCdBIt7gClKhqzf-l_6lpgCLJdrff-8zs6FgCOHh6TgCnKqaNf-F2iJDgCFQUxtf-qZ1oZgCmu_-VgCeTjHFf-Hvh4lgCbKHK1gCqbBGHgCmYfYngCAjZqFgCXjZlRgCmpcEbgCXHjcTgC94IiXgCttZ63f-2o29XgCTcKHhf-c4GGHgCoZNUxgC1djpHgC2xENLgCRccK5gCHNb8pgCp9STDgCBCL-FgCOgVhZgCA2gMxgCdmSg1gC7QFy9f-nzQT1gCd7A2vgCtWf59f-LY8HRgC5a7GtgCNAHR7f--vms5f-PeuLvgCzTJJTgCHXB4tf-mpMn1gC3jmrzgCq0BINgCd8y6DgCppyQjgCsLnwHgC4KpC3f-uPRTpgCG0ZdvgCOZcdzgCu0PzFgCiUIatgCH-D63gChJtpDgCbgPSjgCln0O_gCmQDMTgCTot7PgCJyiP_gC_1rpdgCKsC0PgC_PechgCh6ZdfgCB2PB1gCiQweHf-C3QkRf-ZrfRHgCs88RVgCiVE_VgCTCqXZgC8Cy-hgCvKMevgCmRgP9gC-Q6bJgCD3VqZgC4NkmDgCrs9wngCLlINDgCG3qjTf-J7OwJgCqvvARgCQzlYpgC2Lhujf-QOlT9gCbuts9f-BrOYlgC9gg1lgCoR_ldgCc2CLpgCdLpfXgC8QC_pf-2zRydf-uuwFLf-NaWdnf-UZgQjf-OcedvgCkt17rgCFVRhpgCLFYH1gCcai73gCoQQQ9gCPWiJxgCLV3IBgCA0hx9gCZMKFZgCChDh9gCKmdr3gCChjFLgCTNatRgCGjCGRf-6k1ONf-zU_kjgCymiZ3gCVcyQHgCC96iPgCnoi8Zf-R2cr3gCylclXf-TAihjf-IWDergCDin7bgC_42cFf-FVANZgCbUqD3gCIphLJf-PpMW3gC73CaBgCJZ74xgC1KY-xf-v_g2fgCY-mSzgChhTQHgCfLReDgC6St7tf-ztRkjgCXdIXjgC1hUmrgCfboRVgC0I_epgC7QhNrf-mckMTgC_3U1dgCYHpeNgCpeM1zf-jbPIlgCBjGZ5f-dmZzpgC7zSRLgCo-Sr5gCnMYrFgCNUvIXgCUup3XgCRaN7pgCyTnWBgCpCz6ZgCH7vXlgCQ6xQ7gCMXq9PgCIvU0PgCBygwjgC03xFdgCBLLPhgCizq9tgC9itrDgCNX9plgCv3w2fgClJ5dvgCpSz1BgCSMohRgCk_SGvf-N-HlVf-xvJVbf-aZ9ttf-1bpwJgCUv0SNgCZZeaXgC7cnkzgCWPVCLgCqsDa_gCv5PDdgCFQYBvgC5AQ8Df-4b0R_gCqz8NLgC8kY0hf-Jbx1hgCZ10z3f-vX51bgC_wvgHgC_691hf-wkUmbf-75YwJgCLYrmTgC1dN9LgC60gjjgCa0KeBf-IpFO7gCEa3WDgCz8yH1gCnvKaDgC68uYBgCniBi7gCwLSjTgCUiuUDgCTPR81gCX-xgjgC2uR5pgCv5eM1f-FceWjgCBp7AJgCY8qlfgCkUYlJgCiXDM1f-RGqKFgCCX02TgCypAE1gCayRTzgCYhiA9gCVcoCDgC_DB6Pf-lha57f-SNHhbf-DVq9xf-FuML3gCaRqBZgCejCVdf-czvEDf-URWUVgCYdfpZf-u9ZZhgChoBL5gCboB2NgCOIVIjgCsC1PXgCSknWpgCUw5rBf-HQTcxgC-yLWpgCkGByZf-4YbmLgCeTlyzgCKj5apgCRTfwBgCL0muVf-kMj4ZgCIqDLvgCju5zJgCkUccZgCAaplhgCSnmYbgCdmBj5gCDaAFxf-gl_01f-m9P7ngCooZxzf-SqbGbgCClQ13gCUbFH3f-pDVGjgCFs7nVf-OGMJ3gCT5-VXgCNCV0DgCWa0ALf-X3HEtf-3WcDbgCXbzylgCguVdpf-LanF_f-NZ69Lf-Y0SRTgChpNw1gCS5rzfgCNdW5LgC2qEDhgC78UJBgCqs4q_f-koYpNgCehXhhgC-7Y9HgCrQnTHf-jyZJpgCIHW0zgCjKLA9gCcveujgCHS1zff-GTwdFf-5JScTgCV_47NgCtPZX9gCyg1hzgCTHcoFgCwgKxxf-MgmpDgCcKUOXgC8sHPdgD1ryeDf-9Zegpf-fEFQjf-Jiozhf-aveiZgCqSSs_f-KuPAlgCw6D8TgCKuDTbgCR16xfgCrFfj7gC6-L_1gC9JDRhgC_xghVgCe3C79gCdjYYngCXKZ5vf-AnY-VgCeNzhjf-LVIivf-oI25LgC16kklgCLw13hf-61gJLgCIUYjPgCIh1PHgCTnR1pgCnzZ3nf-J63_Xf-DOk2ngC5A0thgC_83zfgC3dF_tf-S92thf--mmdBf-pRsOtgCjiKBfgCCfnJxgCkJTzfgCgcbYbgC3VVtNgCZsaJbgCj_UnbgCTsLaJf-BMPQngC_YR4PgC4iidrgCzMtEhgCs89L3gCfi5FfgC8GC6FgCr4dMjgCYeQ2DgCA-rEvgCv46elgCRjPNxf-fYxj_gCKwpd3f-IcOcxf-Rxwkvf-NdeN7gC26WyvgCYPHvvgCMe-iVgC25pTNgCxXT-PgCkHOylgCapncpgCXiDdBgCHKG73gCie8Z9gCDff8BgCGigYPgC8yKsRf-G0I4vgCMGkeff-8Kdb3gCRuSPfgCKVedTf-fEg7bgC6sqjtgC3gQvPgCX2xYtgCbcW6zgCa31tXgCZw00PgDDsgd_f-ireF_gCB-BpLgC2bJkxgCX619DgCgu3TFgClZbm7gCUTG-vgCyEHqfgCcRD81gCFUDFHgCT4Jdpf-CliKdgCk7UK1gCAH7hlgCS1JUZgCIgI3df-msSWDf-Wczu_gCFc_wxgCGfZpZgCVytDHgCHi7npgCqUg89gCFEiA5gCKDo7xgCUttMxgCP-kcpgCjzqihgCyisZRgC8OiKZf-Zf7dhgC0kusvgC6ausJgCR3j8HgCc_DotgC3VvitgClPx7jgCKAcHXgCvviKBgCkaNFPgCKWQCPgCa2QpHf-lh333f-wUz3hgCRo5ebgCMPZ1tgCqny5tgCK_47ff-y8pAjf-XhtRlf-b9g9ngC4hJI5gC7MeELgCgS9bDf-O4iJNgCkZfhXgCPQsCxgCEh7mVgCsefB9gCZviqxgC4kEURgCpAu8RgCcazDJgCstn5RgC2wL1NgCyzulhgCABnbVf-5ExUhgC4U05HgCFmtllgCIlUmNgCZPlCzgCtN1-TgCPqiO1f-sBD0rgC4hDZNgC1WF8JgCi5umvgCY4GD5gCoSDf5gC3GnKVgCeFZZDf-OCro7gCRezFrgCKsfkjgCkzP7fgCc2XD9f-srg5BgC2h0YngC9qxMXf-2C5kXf-JwxpJf-VHubRgCM62DjgC_tJJXgCAW1zJgCLQKe3gCFDbedgCSTCXBgCllyhFgC5oC7PgCQI2LjgCiYDrFf-iRpF7f-LBy-df-UZqQBf-Yu7bLgCtSlChf-n8srDf-DazIpgCUafXhf-fVgJLgCCTzNXf-YAebpf-ntGu5gCfPJ1lgCeENJDgCrKYa_f-CcrEzgC7dBRTgCGQ7gngCi_AiBgCxUBlrgCIOYXVgCAZZBhgCAfPShgCWBnsLgCy0-8JgCq2DnngCmCpapgCEkRzHgCjOUy_gCEw0qjgCC3pDlgCDYsFff-xG8PfgCcPC2rgCZarzngCcLW6JgCo69lpgCFEpc3gCIiZCPgCpStEVgCKqwnhgCFflOHf-VACThgCLmxiNgCK6YJlgCIMJzdgCTWqUxgCtg_Y9f-8IM2PgCrwfLLgCvpZvFgC-B3k1f-xRK8Tf-FoyDHgCjUgZbgC_tdBFgC7dl9_gC1Sn5jgCeUu_HgCx2MM7gCFDnI9f-wnaxzgCtn2u_gC34ZZrgCFfifRf-0-pp9gC6i2FhgCb-NM_gCCoIopgCZ05j9f-iPDLtf-bLoqZf-hST-zf-es_NRgCRQvoxgCQNeQ5gCDQtLDgCBWDpRgC9wanXgCTRcx7gC990ERgCsPCC_gCdWGEbgChPbelgCOktqtgCJsRs5gCqihTBgC46StdgCYoWjbgCYViSlgCeg7TFf-14y4fgCOdyEpf-aHWHvgCH8Hxjf-utRqPgCjLn5LgCnst6pgCr9GEJgCFK1GdgCzy26PgCSDo3PgCTQqt9gC4lWhXgCjSG9Bf-wrkL5gCulcuZf_DuUuJgCAXegFgCLjLJfgCwRTslgCFdsn5gCaOCbHgCDLDz_f--KC0xf-MkNXBgCAV8uDgCTx8pVgCfg6oJgC5LqdpgCQx0vJgC4GsqNgCbD9DRf-1DdsZgCzsf6_gCYtG_RgCGcTNJgCexk7XgChgKnPgCPL-NRgC_TmhFgCSZOl3f-tpNzzgClIgjNgCY1so7gCjfjczgCrojShf-vR2lxgCYGT_hgCkI87fgCEKjYXgCeVtATgCe2doBgCJYDS7gCGGK5tgC0A7rdf-ekTUlgCh-FJFgCFIrObf-gGWrDgC0-kiRgC6ktpdf-cG9hBf-lrkIfgC7UaiBgCOSIVpf-Ck3VDf-Djfh3f-GRDNlgCbVqGvgCsM94PgCXHQJHf-rgHizgCrEy_zgCz_rehgBccxaNgCJRszTgCZo9P3gCesIbTf-3IfUrf-nf9pvf-U36ZdgCzEZedgCzgsbrgC82RxFgCGWyHLgCt9VPLgC1pplDgCLNBmtgCkinkDf-RqxlpgCeipblf-s9oiXgCwAN4hf-mXpOtgCx54udgCLb5PngCNhDyfgCly2t5gCleXStf-iGZnngCeRaAngCPiQ8FgBGnEn1gBKw2DZgBlfHXPgBlOQYjgB92_ppgB2NL6rf_cN0cLgB6Ys5zgBqh1vxgB9_827f_wBHJNf_Vt3ltgBh5pTtgBAJbG1gBRVnT1gBAmuw7f_wiqGTgBgkkUnf_KN9KtgB_lQqzgBlRBAFf_Iiz8ff_z0ifRf_54gA9f_HNEhhgBeRffvgB8YMMRgBctyevgBY44rFgBFwIRTf_Y3i-ngB_QvwBgB8NQqfgBqX7KZgBXRk1lgBc1F7hgBvzv3rgBAMrsnf_h0PyJgB-agFngBSFc0Xf_TXPiDgBg2_R7f_9_lW1gBLD7d7gB6fvhXgBwOGfRgBGtS7pgBJ91hVf_YCgi3gBzHr-tgBaiNMDf__JknngBcm3qrgBrpNWxf_gDr5RgBsRqovgBBnqDxgBgN3B_gBKmcMngBWByotgBztuUzgBvkqkHgB4rrifgBG6kmLgBc_bT7gBJJfargBWjgRhgBhNn2dgBC0KpxgBGTwgdgBraVoVgBltsX_f_rTkQbgB24ZpBf_ftgJhf_yFwnBgB3BnYJgBIHycHgBHq6jlgBwCLSrgBjyRWNgB-QkgtgB6n2Wrf_Wq_dvf_a_HPPgBJkHbhgBU2Q9RgBNbhbNgBPZYfRgB2mewfgB566xngBfq9jdgB7a1MlgBmFvnvf_CKUaNgBnDFcDgB2-j2ff_42GwRgBFNXXngBpP6B5gBftD3pf__O5rBf_BLBljgBqmSoNf_HUxHHgBygWhNgB2A6IvgBoDCSpgB6C_o3gBVKO67gBicU8jf_eh52vf_JYMqtf_mmb4PgBkQYyhgBdOVxtgBsSJxdf_aiWobf_RQkz_gB4UR6DgB3QQ07gBtS1tXgBmiX-JgBZHXNPgBisTgNgBT-vlZgBwzU2PgBCyvW3gBIFCHfgBEQaiZgA"};

// Liar's Dice, for two to six players.
//
// Everyone rolls their dice under a cup. In turn, bid that there are at least so many of a face on the
// whole table: more dice than the last bid, or as many of a higher face. Or call the last bid a lie.
// The cups are then lifted, and whoever was wrong loses a die and opens the next round. The last
// player with dice wins.
import * as t from 'tapete';
import * as z from 'zod/mini';

const FACES = 6;
const MAX_PLAYERS = 6;
const MAX_DICE = 10;

const player = t.seatSchema;
const face = t.integerFrom(1, FACES);
const count = t.integerFrom(1, MAX_PLAYERS * MAX_DICE);

const schema = {
  id: 'liars-dice',
  version: 1,
  cards: [],
  players: { min: 2, max: MAX_PLAYERS },
  options: {
    /** How many dice each player starts with. */
    dice: z._default(t.integerFrom(1, MAX_DICE), 5),
    /** Whether ones count as any face. */
    wildOnes: z._default(z.boolean(), false),
  },
  phases: ['bidding'],
  endings: ['lastWithDice'],
  fields: {
    /** By player, how many dice they have left. */
    dice: z.array(z.int()),
    /** The last bid of this round. */
    bid: z.nullable(z.object({ player, count, face })),
  },
  secrets: { cups: z.array(face) },
  actions: { bid: { count, face }, call: {} },
  events: {
    bid: { player, count, face },
    called: { player },
    lostDie: { player, found: z.int() },
  },
  errors: {
    'bad-count': ({ min, max }: t.Range) =>
      min > max ? 'No bid is higher: you must call.' : `Bid from ${min} to ${max} dice.`,
    'face-too-low': ({ min }: t.Range) => `With that many dice, the face must be ${min} or more.`,
  },
} as const satisfies t.Schema;

type State = t.Position<typeof schema>;
type Table = t.Table<typeof schema>;

function roll(dice: number, random: t.Random): number[] {
  return Array.from({ length: dice }, () => random.roll(FACES)).sort((a, b) => a - b);
}

/** The players who have dice, clockwise from `first`. */
function stillIn({ dice }: State, first: number): number[] {
  return t.seatsFrom(first, dice.length).filter((seat) => dice[seat] > 0);
}

/** How many dice in a cup count as this face. A player who is out has no cup. */
function countIn({ options }: State, cup: readonly number[] | null, face: number): number {
  const counts = (die: number) => die === face || (die === 1 && options.wildOnes);
  return cup?.filter(counts).length ?? 0;
}

function lowestCount({ bid }: State): number {
  if (!bid) return 1;
  return bid.face < FACES ? bid.count : bid.count + 1;
}

function lowestFace({ bid }: State, count: number): number {
  return bid?.count === count ? bid.face + 1 : 1;
}

const rules: t.Rules<typeof schema> = {
  initial: ({ players, dice }) => ({ dice: t.bySeat(players, () => dice), bid: null }),
  start: startRound,
  isOut: ({ dice }, player) => dice[player] === 0,
  imagine: { cups: (view, player, random) => roll(view.dice[player], random) },
  actions: {
    bid: {
      choices: {
        count: (state) => t.range(lowestCount(state), t.sum(state.dice)),
        face: (state, _, { count }) => t.range(lowestFace(state, count), FACES),
      },
      otherwise: { count: 'bad-count', face: 'face-too-low' },
      apply(state, { player, count, face }, table) {
        const [, nextPlayer] = stillIn(state, player);
        state.bid = { player, count, face };
        state.turn = nextPlayer;
        table.emit({ type: 'bid', player, count, face });
      },
    },
    call: {
      when: ({ bid }) => bid !== null,
      apply(state, { player }, table) {
        const { bid, cups, dice } = state;
        if (!bid) return;
        table.emit({ type: 'called', player });
        for (const seat of stillIn(state, player)) table.revealSecret('cups', seat);

        const found = t.sum(cups, (cup) => countIn(state, cup, bid.face));
        const loser = found >= bid.count ? player : bid.player;
        dice[loser]--;
        table.emit({ type: 'lostDie', player: loser, found });

        const left = stillIn(state, loser);
        state.turn = left[0];
        if (left.length > 1) table.nextRound();
        else table.end({ winners: left, scores: dice, reason: 'lastWithDice' });
      },
    },
  },
};

function startRound(state: State, table: Table): void {
  state.bid = null;
  for (const [seat, dice] of state.dice.entries()) {
    if (dice > 0) table.setSecret('cups', seat, roll(dice, table.random));
    else if (state.cups[seat]) table.setSecret('cups', seat, null);
  }
}

/** How many of a face a player should expect, knowing only their own cup. */
function expected(state: State, player: number, face: number): number {
  const facesThatCount = state.options.wildOnes && face !== 1 ? 2 : 1;
  const odds = facesThatCount / FACES;
  const unseenDice = t.sum(state.dice) - state.dice[player];
  return countIn(state, state.cups[player], face) + unseenDice * odds;
}

/** How many dice a bid claims beyond what a player should expect. */
function excess(state: State, player: number, bid: { count: number; face: number }): number {
  return bid.count - expected(state, player, bid.face);
}

/** By the dice of a face in a player's cup: how likely they are to bid that face. */
const ODDS_OF_BIDDING = [0.1, 0.4, 1];

const hints: t.Hints<typeof schema> = {
  score: ({ dice }, player) => dice[player],
  // The hints below serve the tables that the policy was not trained for.
  trained: ({ players, dice, wildOnes }) =>
    players <= 3 && dice <= 5 && !wildOnes ? TRAINED : undefined,
  promising: (state, action) => action.type === 'call' || excess(state, action.player, action) <= 1,
  // Makes its safest raise, unless a call is likelier to be right.
  policy(state, player) {
    const { bid, dice } = state;
    if (!bid) return undefined;
    const raises = [1, 2, 3, 4, 5, 6].map((face) => ({
      count: face > bid.face ? bid.count : bid.count + 1,
      face,
    }));
    const risks = raises.map((raise) => excess(state, player, raise));
    const risk = Math.min(...risks);
    const raise = raises[risks.indexOf(risk)];
    const calls = raise.count > t.sum(dice) || excess(state, player, bid) + risk > 1.5;
    return calls ? { type: 'call', player } : { type: 'bid', player, ...raise };
  },
  likelihood(state) {
    const { bid, cups } = state;
    if (!bid) return 1;
    return ODDS_OF_BIDDING[countIn(state, cups[bid.player], bid.face)] ?? 1;
  },
};

export const liarsDice = t.defineGame({ schema, rules, hints });

// What `train` from 'tapete/bots' learnt. If you change the rules, train again or delete it.
// biome-ignore format: it is written by a script
const TRAINED = {"format":2,"game":"liars-dice","version":1,"deck":"83d69c8d82289230","options":{"players":3,"dice":5,"wildOnes":false},"stakes":{"win":2.1213201780183706,"steepness":0.9622773745829782},"byHeart":false,"weights":"Sww9gejEYX-UvSdWfWdYeZpXeH9gD-gYC_nkpvhcngccnrxO-UX2ejmfpBIV-ZtSTXXqniG4D7IZCHDUfcCSS-N4PhXfSgSz3w3QCE9CQg6Bq4E6U-jvblTmhqBnidBK3CgAIFdTeZefdfgezPmAvaPCebWgXCQzVvQvjkYdc4AOCggxk2POfcBaHxRqjjTfsTVA1j3ndoVPSfpBpe-SokjlgdcmihFphdNDS-g_DCyLqQiarhZZZvJ-Ik7EPxGg1CuWAwMrcmZlctPYhPrUAWw-gMB4sorxlcmgmgzVsAfekqpAsgSBQZD1Z0lvnbUrZZAgibsDruftBHKsiuicaXyjzd-UvjP3Vwwg0DNuR0UrZnaha6MYAdji9VdAhfDI4O3KvYucje-fZGfk_HlZEgADsTHcQcedgsgqGuAuiotfHEfeCAdyc6aiZichmVmZ-YFARjEgCBDTlerfhTZnr-Y1Z3Lsf30OgABohNmakb0blVlvMj-Wtj6OugmBU-c1exc4nzej5XCvTxuezMgLAzcq81-tZM2iMwaE7kpp-hQgADXbjhncfhggiiiAkitcd7gSgAA04drWoP4VSMvUDWAyywilkf9CSiresjkffgiqlLc-OVO7TggABknArMvhkZfdityR9Y0Ou9SgABmoAoIqcqeXVgnyQ4bacOqYgACChFiKlilgWbjjpl-TIFXncgBAue8yzcM0t-oRLXG8vsHeGCgwBzbH4KoVrYwecmXXAuFbv5ogeB-xmhkjarijhux-Ssj4LstUgAA9k0lueadSZW3VDIA2qk-BEf4AtIul-qcxn1lqcPI219kSDmgADIi6jzjhgffgenO5AePjlgugABbs8f9batkYlqkKsAz5vPJagAB4kElNqfjbVZncwc-WIf8mwf2AyI0Rakcmi4mwXWh-9KJ1ZcgABolAiCobvgcZEs0mzVWZC8mf0Bha-a7Ydjlhhdg7S1ViLP9KgABjmVmUjhaZcgf42t-R6bvw0f4BThmWigcXVliYjwAlT05BF0gABheGWRYamiMXkQeAtQMpetAgACKWpYpchhcXfoXC3AkaL1TygAC_cqdpfglgheeMNhAshhQdagBBjjjfurogdVa44pd-X8lDNof8A8rtTlhcmmrjVfkIA3JkrjGgACtdubraejfhceVGnAseNEb4gABTqLpUvcjXjeh-7L3btmxvOgABja2TwecbcKe1JAyCg8OxVUgABLsWgZgYncSkn-iTddy04fygAAvsKyMrY4dTZY09kidBnKeCgABDqFmIhaYWXgV99I-J3dtm2fwBZYhZchkilYXmlfj-PJubmUgcBE-P2k3ojTiXRvpGKxsmLPigFA_kmWadYXRjg-K4l3kzxzAggACAokWliidaebaqYMAnB3_-2f5Atu7v1ogugTVpR-MOXaNs9igkBqYBpJnYociXoASYHhLJMFOgACZelcmddicddnASgIx_VG0EfSBlAwR0JgGcUchBkWbHHtV_8f5A1hrTYgZ5tklbM-cqZxCRDsgZBTnJmOvghTUTXPwAZaQ5oCygACce1dwbgbegihoJ9AhVs26SgUBO2npe1pkZkm0x-K3oWDU1cgAAsvJzYgldeLdj6-aaYJSfrWgGA0JYvqpseaVi8aUc3AcNn08gAAyuYpa4O-XRY6YSiPr3KgJ6gAAj7W3N-XodNWlu1fcFxDeVWgAB1cmfmfdmdtebiKWAvhMmvEgQBpqimetmvndZjjgApTpX3r0gCArDZtlGKRMbqPYZKX9R5mekgOArmWkimdULRL2Nuq-PjjYIcgJBbI1DghlugfeqhwAzbBLlcCgABtrqbpechcUl1RAoGjVrCbMghBYyklQgUracXZO-QgqAmjuofxAjj6dhLSINysXyfAuu0H3MggGA_kivuVZticomoiX-g6ZSjQgAA2vOrRiSsXack-qgoZ0UjPsgABNgiimwgjakZeJDUAx79Dh-gABdWmcojcgcsibPRYA5JXkasgaA53R2p0bkR1kqicdJ-zd67sgAB1ifecnhifef-JlweeJ89MqgAAclBwHuYaIbIx4onX0myvLigAA5qdkfrhnbfiefADDgrV11KfaBsAmFjKmYnZeIHopPjodLnigWBObAwNwj0okd1YGreh6duw6f3BCl0g1HSjraZvL-J4GbpHBIgRA7aXmAsfdTjoUJRNy51_2g2gFA_zcxexrwrrh2gJFM-omhDwgABbjhcjkfbefhcaxcAVcqIzQgKBbrniodcsnjk2WfZ-aX94T-gAA20qlYZelXARqgtlWo5RdkagAAtwXoSzqldrVLp5TQ-CBBSEfuBmesTmehbejkljtAngOLm3OgAAvnYdWoovgSWo-pZTabk1eOfxBJf3WrhrWgfikOSS-8kn8TggADIo-nvfhfefgXvJ7NmmreJagAA8jilekfsjffi-uQkkycldggAAkeYiZBaaYubZmMTKmo_tEWgAA9mclggdVZpjVqsAbesDRi2gAAioXgdoSnThljKUcD9UmzvehRCC5HzC3d3eZX4-qH0WBigpKf7A7KbkyYgVYSg6EjAcjXlCTcgAAwjYcubismsr-skhOdm40M-gABIWkehnkogaauAyRUlBHh_SgHA2qfz5WOlnjj8MH3n-tfS_sgAAxgieqhdxlTPm-mZZcHeR90gPAtmEuJ8p3i7x0FlGp-2_UnYf4BCecTegYjfgkyR9esArespKf1BuLgARZddYVYmUycdeu4oNggSAxnVuQ5nuitr-c6Kysmxm2QfgBfAtOwHacnadFQQdCaQRevugJBEcbkVgZWQYY-Vktv8BR9JcfZBfN4PvAZIadlHPWkmn1amUugADBm1lxlgaeghZuS-QmHaNQ-gDBKtgZZlhQSkldZuG1-Aw_jCgAAmdyuXfUwfxorMyAmT-VLXufxBFeohwUaksYZzA1QwBP10_0fXBYAtLgbsdqjpWWR9GWnnjr8f1BFa3KcAWJgSS0ZTgUllHaBKf5BZTiWsaeabjmpA0SdhLw53Af0AzO5OYpxtzcrqlorA3jjEiUfqAvAmFsIiDemqrYXLzFUJG3sf2A0l3RWQZktrrMAiK3a8YWzufgBHHxAeXoWpmrOdWuFsPCXcafUBVS7QjUdNcWcTaR-Tg3KhvCgADEp0lmqhfdhhWvY-RmQF34Mf9A3VtdkNcQgOQfkcAyPxfFGmf0A_AiBCTnafdhDgdqdyGiTz-fqBOJsNpTdhsnqANZ4nZkNbNefxA8RjIkHansbdbi3ArDkhHQKgKA4KjZLRT3pTPAVFGbL0uHc8gHAyBSOYGXuXdgmM6SOyk6IzefzA5Rld-htJQRXaa0OYt8Gvb0gCA1ViROMQrstu-XXXoz-bZfGgzBbqSucsbzddYlluA6qaftPGfwBBUrXrOmguprALanauC21iYgLAzcmYjVT1nSQwY5oZ-3onsEgBA_Rjbgoklihkfd5AcEJS0K8fxApR-ftTiQkHKpthSmLdxwOgfoBBT4aoToZnYcMUAkXZ_1nMigGAmajMRSaiZzyBFabjYeCbQogACSv3rqieeeghV2N-LmORzCUgEAyBXIOnvfTUUTynA9l0vhaygACKwyv0phlhedT2W-RkJ-5rEf7A5jwHAQVrwffwAsRGvkNeSWg_BarPhOmVzZZTmznP-YoXWMuf5BIOZUOVTmrbdVwAyzZ2GZO0fzAzg0g5qunvkrFT3OAgqfavAf2A2MjJrBYbeQTIuTtAubssgefqA8ApUgUYWkswQUOTXhKuVd6fxAxU3LmMvdrYhLpAJw7QrB3yftAsBrQsTiiyTbkWATBHEWGgegSAvEAQG0m5jTPfwTPoD5wk52f-A1UaIbkiWaWWJAyEuZheIiUgIBaSSmpTWZXXWjYRs-bWIPlkgDArexZTVkjlKKvONWN9yYb0Gf6BMfqanbWqlrsJX-pxLOEWDkg8BZdEbR1e-nmgk72gsX5j5UggBA2KWedfpXYkjYPpLABkrdWUf-AbSng3bqir73xAYJqCa66sKgDBIUcipQSbbaaAdUcaalthDegFAulfTQlmPN0z0vueAlsvI_-f2ApQuJqYrry13E-qQS6g8yFGfiBGe-JpamcvnsfRZ3WqPLrVyf3A0YfapowLOnnT1kRAS8O3NygCAsTbCART6vqt3flslqjNWD-gPAazy1tZcpkYSCtc2IBN6SgwgABqu0trieigcbSzW-Qi4AO90gMAo5e5Oumrgnl-smidogyUr0f0AqGsESMZFKqtGTtOVBlTFhcgOApVfelkX8xus5AVemRuUXgof9AvVYnyPTprzzUbz-K72JFYMfqApT-r6UkDTt0YisgGUes1VQfrA8SpaycqWgWaRRv-xG1gOaYgAA8WgdWYVssbdWRrYR-qx8jqfzAoYwTscbmwQTlU7zX-R8fMMf3Arhxgmnojkwz9iwyth5ztTYf8AqTVxxgjCJfgVQC92NG5SC-f9BJSgfhVjbiWXlAUFNrZ4yc-gFApISWVswkfNKfjD-DLXjbUUf9AzLeHWSWlplmPNR-3VXyJ2CfkAzBli4aqRhNSJliyIl6K1uEf5A0SlaiIOYcjksBnhZIy4IJ4gKAmNEeGAFQWjh45RZ5WvYODKgCAsBJOQQdLOVVK-calXSvRzYf3Avt5s-ppZgcfVueRVibZUzIgBAxLVtqaZtuffWL2-nZSg8XwgBA8fpQIniebWWlnI9-1SgEDif2AsexBKVcelSUnD8aVW8XMzAgABOjr00timjhiX0T-Pl1_1tEf3AuutqpINbkgfKUBEV9hDVI6gIApdbrrURbTWUhlXi9-LBr-AgAAs12pxeXpjdfN9L-Ig5SBSwgLAvZOaNkddWpnOTZ19sCuSZsgAA7190xvmhcklO6K-KkFtoV6gwCMbQhcnbxjfcXjod-f"};

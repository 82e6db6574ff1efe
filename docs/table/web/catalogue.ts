// What the table offers when it is given no file: the three games, and the gallery.
import * as blackjack from './gallery/blackjack';
import * as cheat from './gallery/cheat';
import * as classicTrumps from './gallery/classic-trumps';
import * as euchre from './gallery/euchre';
import * as fireworks from './gallery/fireworks';
import * as goFish from './gallery/go-fish';
import * as golf from './gallery/golf';
import * as hearts from './gallery/hearts';
import * as klondike from './gallery/klondike';
import * as liarsDice from './gallery/liars-dice';
import * as spades from './gallery/spades';
import * as knock from './games/knock';
import * as trumps from './games/trumps';
import * as whist22 from './games/whist22';

export const MODULES: readonly object[] = [
  whist22,
  knock,
  trumps,
  hearts,
  euchre,
  spades,
  goFish,
  cheat,
  fireworks,
  golf,
  klondike,
  blackjack,
  liarsDice,
  classicTrumps,
];

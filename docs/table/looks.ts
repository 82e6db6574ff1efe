// `tapete-table/looks`: the looks of the three games, for a house rule or another Trumps deck.
export { look as knockLook } from './web/games/knock';
export { trumpsLook } from './web/games/trumps';
export { look as whist22Look } from './web/games/whist22';

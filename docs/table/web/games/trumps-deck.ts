// To play with a deck of your own, export `createTrumps(deck)` under this name.
export { trumps } from 'tapete/trumps';

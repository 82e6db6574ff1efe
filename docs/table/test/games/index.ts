// Kinds of game that the gallery lacks, of which the table knows nothing.
export { auction, look as auctionLook } from './auction';
export { courtship } from './courtship';
export { poker } from './poker';
export { rummy } from './rummy';

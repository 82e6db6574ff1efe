/** In the order that they are checked. */
export const LAW_NAMES = [
  'conservation',
  'plain-state',
  'invariant',
  'result',
  'progress',
  'termination',
  'purity',
  'listed-accepted',
  'determinism',
  'unlisted-refused',
  'events',
  'memory',
  'may-hold',
  'imagine',
  'spectator',
  'secrecy',
  'schemas',
  'restore',
  'agreement',
  'next-choices',
  'default-action',
  'frames',
  'sample',
  'sample-variety',
  'playout',
  'policy',
  'bots',
  'reached',
] as const;

/** The name of each law that `checkGame` checks. */
export type LawName = (typeof LAW_NAMES)[number];

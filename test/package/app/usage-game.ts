// Compiled, never run. Its declarations need the names of `tapete`, which it does not import.
import { knock } from 'tapete/knock';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';

export const state = whist22.setup({ players: 4 });
export const outcome = whist22.step(state, null);
export const view = whist22.view(state, 0);
export const { view: viewOfKnock, frames } = knock;
export const trumpsView = trumps.view(trumps.setup({ players: 2 }), 0);
export const copies = [
  { ...view },
  { ...trumpsView },
  outcome.ok ? outcome.events : { ...outcome.error },
];

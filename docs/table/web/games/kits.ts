import { Trouble } from '../trouble';
import type { Kit } from './kit';

/** The games on offer. `startApp` fills it, before anything is drawn. */
export const KITS: Kit[] = [];

export const findKit = (id: string): Kit | undefined => KITS.find(({ game }) => game.id === id);

export function kitFor(id: string): Kit {
  const kit = findKit(id);
  if (!kit) throw new Trouble('unknown-game');
  return kit;
}

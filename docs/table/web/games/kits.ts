import { Trouble } from '../trouble';
import type { Kit } from './kit';
import { knockKit } from './knock';
import { trumpsKit } from './trumps';
import { whist22Kit } from './whist22';

export const KITS: readonly Kit[] = [whist22Kit, knockKit, trumpsKit];

export const findKit = (id: string): Kit | undefined => KITS.find(({ game }) => game.id === id);

export function kitFor(id: string): Kit {
  const kit = findKit(id);
  if (!kit) throw new Trouble('unknown-game');
  return kit;
}

import type { Kit } from './kit';
import { knockKit } from './knock';
import { trumpsKit } from './trumps';
import { whist22Kit } from './whist22';

export const KITS: readonly Kit[] = [whist22Kit, knockKit, trumpsKit];

export function kitFor(id: string): Kit {
  const kit = KITS.find(({ game }) => game.id === id);
  if (!kit) throw new Error('This app does not know that game.');
  return kit;
}

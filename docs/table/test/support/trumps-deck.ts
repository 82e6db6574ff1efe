// A user's Trumps deck, with the look of ours. The figures are made up.
import { createTrumps } from 'tapete/trumps';
import { trumpsLook } from '../../looks';

export const trumps = createTrumps({
  id: 'towers',
  categories: [
    { id: 'built', label: 'Built', better: 'less', format: { useGrouping: false } },
    { id: 'height', label: 'Height', unit: 'metres', format: { style: 'unit', unit: 'meter' } },
    { id: 'steps', label: 'Steps', unit: 'counted' },
    { id: 'bells', label: 'Bells', unit: 'counted' },
  ],
  cards: Array.from({ length: 12 }, (_, index) => ({
    number: 101 + index,
    name: `Tower ${index + 1}`,
    values: { built: 1900 + index, height: 50 + index, steps: 1200 + index, bells: null },
  })),
});

export const look = trumpsLook(trumps);

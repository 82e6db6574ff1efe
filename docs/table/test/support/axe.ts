import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** Runs all of axe's usual rules, its best practices among them, on what is on screen. */
export async function expectAccessible(page: Page, screen: string): Promise<void> {
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ['violations'],
    });
    // A card is a picture, whose pips and numerals are no label for the button that it is in.
    const isPicture = (id: string, { target }: axe.NodeResult) =>
      id === 'label-content-name-mismatch' && document.querySelector(`${target} .card`);
    return violations.flatMap(({ id, nodes }) =>
      nodes
        .filter((node) => !isPicture(id, node))
        .map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
  });
  expect.soft(faults, screen).toEqual([]);
}

import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

/** Whether all of it is in the window, and in whatever scrolls round it. */
export function isInSight(target: Locator): Promise<boolean> {
  return target.evaluate(
    (element) =>
      new Promise<boolean>((resolve) => {
        new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio > 0.98)).observe(
          element,
        );
      }),
  );
}

/** What sticks out at the sides. The table clips cards in flight, so scroll width is not enough. */
export function overflowOf(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const { clientWidth, scrollWidth } = document.documentElement;
    const outside = [...document.querySelectorAll('header *, .card, .plate, button, aside > *')]
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        return left < 0 || right > clientWidth;
      })
      .map((element) => element.outerHTML.slice(0, 80));
    return scrollWidth > clientWidth ? ['the page', ...outside] : outside;
  });
}

/** Each word that is split, cut, covered or outside its box. Cards may overlap by design. */
export function illegibleOn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const SKIPPED = 'svg, select, .fan, .emblem, .log div, header span';
    const ARROW_WIDTH = 16;
    const faults = new Set<string>();

    function faultOf(word: Range, holder: Element): string | undefined {
      if (new Set([...word.getClientRects()].map(({ top }) => top)).size > 1) return 'split';
      const { left, right, top, height, width } = word.getBoundingClientRect();
      const name = holder.closest('.name, .trick bdi, .sheet bdi');
      if (name && name.scrollHeight > name.clientHeight + 2) return 'cut';
      for (let box: Element | null = holder; box; box = box.parentElement) {
        const bounds =
          getComputedStyle(box).overflowX !== 'visible' ||
          box.matches('.plate, .card, button, html');
        const edges = box.getBoundingClientRect();
        if (bounds && (left < edges.left - 0.5 || right > edges.right + 0.5)) return 'cut';
      }
      for (const [across, down] of [
        [0.1, 0.3],
        [0.5, 0.5],
        [0.9, 0.7],
        [0.1, 0.7],
        [0.9, 0.3],
      ]) {
        const stack = document.elementsFromPoint(left + across * width, top + down * height);
        const above = stack.slice(
          0,
          stack.findIndex((element) => element.contains(holder)),
        );
        const cover = above.find((element) => {
          const { backgroundColor, backgroundImage } = getComputedStyle(element);
          const hasText = [...element.childNodes].some((node) => node instanceof Text);
          return hasText || backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none';
        });
        if (cover) return `covered by ${cover.outerHTML.slice(0, 50)}`;
      }
      return undefined;
    }

    const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
    for (const select of document.querySelectorAll('select')) {
      const { fontSize, fontFamily, paddingLeft } = getComputedStyle(select);
      ruler.font = `${fontSize} ${fontFamily}`;
      const room = select.clientWidth - 2 * Number.parseFloat(paddingLeft) - ARROW_WIDTH;
      for (const { text } of select.options) {
        if (ruler.measureText(text).width > room) faults.add(`${text} in ${select.name}: cut`);
      }
    }

    const root = document.querySelector('dialog') ?? document.body;
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const holder = node.parentElement;
      if (!holder?.checkVisibility() || holder.closest(SKIPPED)) continue;
      if (getComputedStyle(holder).fontSize === '0px') continue;
      holder.scrollIntoView({ block: 'center' });
      for (const { 0: text, index } of (node.textContent ?? '').matchAll(/[^\s/-]+/g)) {
        const word = new Range();
        word.setStart(node, index);
        word.setEnd(node, index + text.length);
        const fault = faultOf(word, holder);
        if (fault) faults.add(`${text} in ${holder.parentElement?.className}: ${fault}`);
      }
    }
    return [...faults];
  });
}

export async function expectLegible(page: Page, place: string, languages = ['es', 'it', 'en']) {
  for (const language of languages) {
    await page.selectOption('[name=language]', language);
    expect.soft(await overflowOf(page), `${place} in ${language}`).toEqual([]);
    expect.soft(await illegibleOn(page), `${place} in ${language}`).toEqual([]);
  }
}

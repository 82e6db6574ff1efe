import { type RefObject, useEffect } from 'react';

const OPEN_CHOICES = '.choice[aria-disabled="false"]';
const ARROWS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** Brings the focus to the open choices when the viewer's turn comes, and moves it by the arrows. */
export function useKeyboard(felt: RefObject<HTMLElement | null>, turn: object | null): void {
  useEffect(() => {
    const area = felt.current;
    if (!turn || !area) return;
    const choices = () => [...area.querySelectorAll<HTMLElement>(OPEN_CHOICES)];
    const isOnFelt = (element: Element | null) =>
      area.contains(element) && !element?.closest('dialog');

    // Someone who is reading or changing a setting keeps their place.
    const focused = document.activeElement;
    if (focused === document.body || isOnFelt(focused)) {
      const first = choices().find(({ dataset }) => !dataset.optional) ?? choices()[0];
      first?.focus({ preventScroll: true });
    }

    function onKeyDown(event: KeyboardEvent): void {
      const step = ARROWS[event.key];
      if (!step || event.altKey || event.metaKey || !isOnFelt(event.target as Element)) return;
      // A slider has its own use for the arrows.
      if (event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      const open = choices();
      const from = open.indexOf(event.target as HTMLElement);
      open.at((from + step) % open.length)?.focus();
    }
    area.addEventListener('keydown', onKeyDown);
    return () => area.removeEventListener('keydown', onKeyDown);
  }, [felt, turn]);
}

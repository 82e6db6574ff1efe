// A tap changes what is under the finger, so the second half of a double tap would choose something
// that the player has not yet seen. The same goes for Enter and Space, as the focus moves on.

export const DOUBLE_TAP_MS = 450;
export const DOUBLE_TAP_PIXELS = 24;

/** Spread it on an element whose buttons are meant to be pressed again and again. */
export const repeatable = { 'data-repeatable': true };

function isGuarded({ target }: Event): boolean {
  const button = target instanceof Element && target.closest('button');
  return Boolean(button && !button.closest('[data-repeatable]'));
}

function isEcho(first: MouseEvent, second: MouseEvent): boolean {
  if (second.timeStamp - first.timeStamp > DOUBLE_TAP_MS) return false;
  // A click from the keyboard has no count, and no place.
  if (first.detail === 0 || second.detail === 0) return first.detail === second.detail;
  return Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP_PIXELS;
}

export function ignoreDoubleTaps(): void {
  let previous: MouseEvent | undefined;

  function onClick(event: MouseEvent): void {
    if (!isGuarded(event)) return;
    if (previous && isEcho(previous, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else previous = event;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') previous = undefined;
    else if (event.repeat && isGuarded(event)) event.preventDefault();
  }

  document.addEventListener('click', onClick, { capture: true });
  document.addEventListener('keydown', onKeyDown, { capture: true });
}

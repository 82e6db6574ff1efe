import { type ReactNode, useEffect, useId, useRef } from 'react';

interface Props {
  title: string;
  /** The first has the focus, so it should be the harmless one. */
  buttons: ReactNode;
  onClose(): void;
  children: ReactNode;
}

/** A submit button closes it, as does Escape. */
export function Dialog({ title, buttons, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('form button')?.focus();
  }, []);
  return (
    <dialog ref={dialog} className="panel" aria-labelledby={heading} onClose={onClose}>
      <h2 id={heading}>{title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div tabIndex={0}>{children}</div>
      <form method="dialog">{buttons}</form>
    </dialog>
  );
}

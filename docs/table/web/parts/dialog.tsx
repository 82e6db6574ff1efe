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
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className="panel" aria-labelledby={heading} onClose={onClose}>
      <h2 id={heading}>{title}</h2>
      <div>{children}</div>
      <form method="dialog">{buttons}</form>
    </dialog>
  );
}

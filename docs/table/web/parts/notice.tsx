import { useEffect, useRef } from 'react';
import { useWords } from '../preferences';

export interface NoticeProps {
  message?: string | null;
  refusal?: boolean;
  /** The same message is brought back into view when this changes. */
  occasion?: unknown;
  onDismiss?(): void;
}

/** A message that scrolls into view as it appears. */
export function Notice({ message, refusal = true, occasion, onDismiss }: NoticeProps) {
  const element = useRef<HTMLParagraphElement>(null);
  const words = useWords();
  // biome-ignore lint/correctness/useExhaustiveDependencies: `occasion` is there only to run it again
  useEffect(() => {
    if (message) element.current?.scrollIntoView({ block: 'nearest' });
  }, [message, occasion]);
  return (
    <p ref={element} role="alert" className={refusal ? 'notice refusal' : 'notice'}>
      {message}
      {message && onDismiss && (
        <button type="button" className="dismiss" aria-label={words.dismiss} onClick={onDismiss} />
      )}
    </p>
  );
}

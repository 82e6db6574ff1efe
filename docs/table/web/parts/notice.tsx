import { useEffect, useRef } from 'react';

interface Props {
  message?: string | null;
  refusal?: boolean;
  /** The same message is brought back into view when this changes. */
  occasion?: unknown;
}

/** A message that scrolls into view as it appears. */
export function Notice({ message, refusal = true, occasion }: Props) {
  const element = useRef<HTMLParagraphElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `occasion` is there only to run it again
  useEffect(() => {
    if (message) element.current?.scrollIntoView({ block: 'nearest' });
  }, [message, occasion]);
  return (
    <p ref={element} role="alert" className={refusal ? 'notice refusal' : 'notice'}>
      {message}
    </p>
  );
}

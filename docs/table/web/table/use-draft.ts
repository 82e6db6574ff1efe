import { useState } from 'react';
import type { BaseView } from 'tapete';

/** State that belongs to one view, such as a half-chosen move. The next view clears it. */
export function useDraft<Value>(view: BaseView): [Value | undefined, (value: Value) => void] {
  const [draft, setDraft] = useState<{ view: BaseView; value: Value }>();
  return [draft?.view === view ? draft.value : undefined, (value) => setDraft({ view, value })];
}

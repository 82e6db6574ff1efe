import { explain } from '../explain';
import { Notice } from '../parts/notice';
import { usePreferences, useWords } from '../preferences';
import { type Asker, useSession } from '../session';

/** Why the table that this part of the lobby asked for did not open. */
export function FailureNotice({ asker }: { asker: Asker }) {
  const { failure } = useSession();
  const { language } = usePreferences();
  const words = useWords();
  const error = failure?.asker === asker ? failure.error : undefined;
  return (
    <Notice message={error && `${words.notOpened} ${explain(error, language)}`} occasion={error} />
  );
}

import { useEffect, useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { kitFor } from './games/kits';
import { Header } from './header';
import { Lobby } from './lobby/lobby';
import { WaitingRoom } from './lobby/waiting-room';
import { withBots } from './names';
import { usePreferences, useWords } from './preferences';
import { useSession } from './session';
import type { Source } from './sources/source';
import { Table } from './table/table';

export function App() {
  const { source, sitting, opening } = useSession();
  const { language } = usePreferences();

  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  if (source) return <Room key={sitting} source={source} />;
  return (
    <>
      <Header />
      <Lobby busy={opening} />
    </>
  );
}

function Room({ source }: { source: Source }) {
  const { seats, steps, status } = useSession();
  const { language } = usePreferences();
  const words = useWords();
  const kit = kitFor(source.game);
  // A server repeats the names with every move, and a new text would word the whole log again.
  const names = useSession(useShallow(({ seats }) => withBots(seats.names)));
  const text = useMemo(() => kit.text(language, names), [kit, language, names]);

  return (
    <>
      <Header title={text.title} />
      {status !== 'online' && (
        <p className="banner" role="alert">
          {words[status]}
        </p>
      )}
      {steps.length > 0 ? (
        <Table kit={kit} text={text} source={source} />
      ) : (
        <WaitingRoom source={source} names={seats.names} />
      )}
    </>
  );
}

import { useEffect, useLayoutEffect, useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { kitFor } from './games/kits';
import { Header } from './header';
import { Invitation } from './lobby/invitation';
import { Lobby } from './lobby/lobby';
import { WaitingRoom } from './lobby/waiting-room';
import { seatNames } from './names';
import { Connecting, TableBanner } from './parts/banners';
import { Boundary } from './parts/boundary';
import { usePreferences, useWords } from './preferences';
import { useSession } from './session';
import type { Source } from './sources/source';
import { Table } from './table/table';

export function App() {
  const { source, sitting, opening, invitation, opened } = useSession();
  const { language } = usePreferences();

  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  const screen = source ? `${sitting} ${opened}` : invitation;
  // biome-ignore lint/correctness/useExhaustiveDependencies: each screen opens at its top
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [screen]);

  if (source) return <Room key={sitting} source={source} />;
  return (
    <>
      <Header />
      {invitation ? <Invitation link={invitation} /> : <Lobby />}
      {opening && <Connecting />}
    </>
  );
}

function Room({ source }: { source: Source }) {
  const { opened, steps, retellings } = useSession();
  const { language } = usePreferences();
  const { guest } = useWords();
  const kit = kitFor(source.game);
  // A server repeats the names with every move, and a new text would word the whole log again.
  const people = useSession(useShallow(({ occupants }) => occupants.map((at) => at?.name ?? null)));
  const viewer = steps.at(-1)?.view.viewer ?? source.viewer;
  const text = useMemo(
    () => kit.text(language, { names: seatNames(people, guest), viewer }),
    [kit, language, people, guest, viewer],
  );

  return (
    <>
      <Header title={text.title} source={source} />
      <TableBanner />
      <Boundary occasion={steps}>
        {steps.length > 0 ? (
          <Table key={`${opened} ${retellings}`} kit={kit} text={text} source={source} />
        ) : (
          <WaitingRoom kit={kit} text={text} source={source} />
        )}
      </Boundary>
      {source.Panel && <source.Panel text={text} />}
    </>
  );
}

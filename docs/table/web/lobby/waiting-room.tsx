import type { Text } from 'tapete/text';
import type { Kit } from '../games/kit';
import { OptionList } from '../parts/option-list';
import { Rules } from '../parts/rules';
import { TableLink } from '../parts/table-link';
import { useWords } from '../preferences';
import { useSession } from '../session';
import type { Source } from '../sources/source';

interface Props {
  kit: Kit;
  text: Text;
  source: Source;
}

/** A table on a server, before the deal. */
export function WaitingRoom({ kit, text, source }: Props) {
  const { occupants } = useSession();
  const words = useWords();
  return (
    <main className="lobby">
      <section className="panel waiting">
        {source.viewer === 'spectator' && <p className="presence">{words.watching}</p>}
        <p>{words.invite}</p>
        {source.link && <TableLink link={source.link} />}
        <ol aria-live="polite">
          {[...occupants.entries()].map(([seat, occupant]) => (
            <li key={seat} aria-current={seat === source.viewer}>
              <bdi>{text.player(seat)}</bdi>
              {!occupant && <i> · {words.freeSeat}</i>}
              {occupant?.presence === 'away' && <i> · {words.away}</i>}
              {seat === source.viewer && <i> · {words.you}</i>}
            </li>
          ))}
        </ol>
        <OptionList kit={kit} text={text} options={source.options} />
        <div className="buttons">
          {source.start && (
            <button type="button" className="primary" onClick={source.start}>
              {words.deal}
            </button>
          )}
          <Rules kit={kit} text={text} />
        </div>
      </section>
    </main>
  );
}

import { addressOf, type Link } from '../link';
import { useWords } from '../preferences';
import { forOtherDevices } from '../settings';

/** How others find the table. */
export function TableLink({ link: { url, table } }: { link: Link }) {
  const words = useWords();
  return (
    <div className="table-link">
      <p>
        {words.tableCode} <code>{table}</code>
      </p>
      <label>
        {words.link}
        <input
          name="link"
          readOnly
          value={forOtherDevices(addressOf({ url, table }))}
          onFocus={({ target }) => target.select()}
        />
      </label>
    </div>
  );
}

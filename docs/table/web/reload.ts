// Under the command: reloads the page when the rules change, and shows why a change did not load.
import { VERSION } from './settings';
import './styles/reload.css';

const ASK_EVERY_MS = 1000;

interface Status {
  readonly version: string;
  readonly problem?: string;
}

// It asks again and again, as a connection held open by each tab would use up the browser's six.
export function reloadOnChange(): void {
  const notice = document.createElement('pre');
  notice.className = 'load-problem';
  notice.setAttribute('role', 'alert');

  function show({ version, problem }: Status): void {
    if (version !== VERSION) location.reload();
    else if (!problem) notice.remove();
    else if (!notice.isConnected || notice.textContent !== problem) {
      notice.textContent = problem;
      document.body.append(notice);
    }
  }

  async function ask(): Promise<void> {
    // While the command is not running, a game against bots goes on all the same.
    await fetch('status.json')
      .then((response) => response.json())
      .then(show, () => undefined);
    setTimeout(ask, ASK_EVERY_MS);
  }
  setTimeout(ask, ASK_EVERY_MS);
}

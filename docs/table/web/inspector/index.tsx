// The inspector shows every secret, so nothing in the app imports it. The command adds it only to
// the page that it serves to the author's own machine.
import { kitFor } from '../games/kits';
import { type ExtraProps, useLobbyExtra } from '../lobby/extra';
import { sit } from '../session';
import { inspect, lastInspection } from './inspection';
import { inspecting } from './source';
import './inspector.css';

/** Short enough to note down, and to type again. */
const newSeed = (): number => Math.floor(Math.random() * 100_000);

function InspectButton({ game, options, disabled }: ExtraProps) {
  const first = () => inspect(game, { options: { ...options, seed: newSeed() }, actions: [] });
  return (
    <button
      type="button"
      lang="en"
      disabled={disabled}
      onClick={() => sit(inspecting(first), 'local')}
    >
      Inspect
    </button>
  );
}

/** Call it once the app has started. */
export function installInspector(): void {
  useLobbyExtra.setState({ Extra: InspectButton });
  const last = lastInspection();
  if (last)
    void sit(
      inspecting(() => last.reopen(kitFor(last.id).game)),
      'kept',
    );
}

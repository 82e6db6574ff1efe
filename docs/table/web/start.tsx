import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { gamesIn } from '../games-in';
import { App } from './app';
import { makeKit } from './board/make-kit';
import { ignoreDoubleTaps } from './double-taps';
import { KITS } from './games/kits';
import { adoptOldGames } from './kept-games';
import { followHistory, resumeTab } from './resume';
import { finishLeaving } from './sources/leaving';
import './styles/page.css';
import './styles/parts.css';
import './styles/lobby.css';
import './styles/aside.css';
import './styles/table.css';
import './styles/cards.css';
import './styles/piles.css';
import './styles/facts.css';
import './styles/moves.css';
import './styles/board.css';
import './styles/faces.css';
import './styles/trumps.css';

/** Opens the app in the page's `#root`, with the games and looks that these modules export. */
export function startApp(modules: readonly object[]): void {
  KITS.push(...modules.flatMap(gamesIn).map(makeKit));
  history.scrollRestoration = 'manual';
  ignoreDoubleTaps();
  adoptOldGames();
  finishLeaving();
  resumeTab();
  addEventListener('popstate', followHistory);

  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}

import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { ignoreDoubleTaps } from './double-taps';
import { adoptOldGames } from './kept-games';
import { followHistory, resumeTab } from './resume';
import { finishLeaving } from './sources/leaving';
import './styles/page.css';
import './styles/parts.css';
import './styles/lobby.css';
import './styles/aside.css';
import './styles/table.css';
import './styles/cards.css';
import './styles/trumps.css';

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

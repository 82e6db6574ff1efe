import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { sit, useSession } from './session';
import { resumeLocal } from './sources/local';
import { resumeRemote } from './sources/remote';
import './styles/page.css';
import './styles/lobby.css';
import './styles/table.css';
import './styles/cards.css';
import './styles/trumps.css';

async function resume(): Promise<void> {
  for (const open of [resumeRemote(), resumeLocal()]) {
    if (open && !useSession.getState().source) await sit(open);
  }
}

void resume();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

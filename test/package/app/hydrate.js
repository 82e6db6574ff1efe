// The browser's half of the React recipe. The last button knocks, which ends the game.
import { createElement, useEffect } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { Table } from './table.tsx';

const root = document.getElementById('root');
const props = JSON.parse(document.getElementById('props').textContent);
const errors = [];

function App() {
  useEffect(() => {
    new MutationObserver(() => {
      console.log(JSON.stringify({ errors, ending: root.textContent }));
    }).observe(root, { subtree: true, childList: true });
    setTimeout(() => root.querySelector('button:last-child').click());
  }, []);
  return createElement(Table, props);
}

hydrateRoot(root, createElement(App), { onRecoverableError: (error) => errors.push(`${error}`) });

// The server's half of the React recipe.
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { knock } from 'tapete/knock';
import { Table } from './table.tsx';

const dealt = knock.setup({ players: 2 });
const table = renderToString(createElement(Table, { dealt }));
const props = `<script type="application/json" id="props">${JSON.stringify({ dealt })}</script>`;
console.log(JSON.stringify(`<div id="root">${table}</div>${props}`));

// Loads four times: it looks, acts, deals again, and looks. It logs the view that each load found.
import { knock } from 'tapete/knock';
import { createApp, nextTick, reactive } from 'vue';
import { pinia, useKnock } from './store.ts';

createApp({}).use(pinia);
// biome-ignore lint/correctness/useHookAtTopLevel: a Pinia store is not a React hook
const store = useKnock();
const report = JSON.parse(sessionStorage.report ?? '{ "loads": [] }');
const view = knock.view(store.game, 0);
const load = report.loads.push(view);

if (load === 2) {
  store.act({ type: 'knock', player: 1 });
  report.refusal = store.error.code;
  store.act(reactive(structuredClone(view.legalActions[0])));
}
if (load === 3) store.deal();

await nextTick();
sessionStorage.report = JSON.stringify(report);
if (load < 4) location.reload();
else console.log(sessionStorage.report);

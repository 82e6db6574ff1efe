// The three games' tables with no page, for `npm run server`.
import { settingsFromEnvironment, stopOnSignals } from './environment';
import { startServer } from './server';

const server = await startServer(settingsFromEnvironment());
console.log(`Listening on ${server.url}`);
stopOnSignals(server.close);

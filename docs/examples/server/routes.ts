// The HTTP side. It replaces Colyseus's own routes, which take a body of any size and let a client
// pass anything to the matchmaker.
import { matchMaker } from '@colyseus/core';
import express, { type ErrorRequestHandler, type Express } from 'express';
import { RuleError } from 'tapete';
import { findGame, type Host } from './host';
import { type Claim, MAX_MESSAGE_BYTES, MAX_NAME_LENGTH, Refusal, TURNED_AWAY } from './protocol';
import { newTable, sit } from './table';

type Body = Partial<Record<string, unknown>>;

function readClaim({ name, token }: Body): Claim {
  if (typeof token === 'string') return { token };
  if (typeof name === 'string' && name.length <= MAX_NAME_LENGTH) return { name };
  throw new Refusal(`A name is text of at most ${MAX_NAME_LENGTH} characters.`);
}

const explain: ErrorRequestHandler = (error, _request, response, _next) => {
  if (error instanceof Refusal || error instanceof RuleError) {
    response.status(TURNED_AWAY).json({ message: error.message });
  } else if (error.expose) {
    response.status(error.status).json({ message: error.message });
  } else {
    console.error(error);
    response.status(503).json({ message: 'The server cannot do that now.' });
  }
};

export function routes(host: Host): Express {
  const app = express();
  // There are no cookies, so a page from any origin can do only what its own tokens allow.
  app.use((_request, response, next) => {
    response.set('access-control-allow-origin', '*');
    response.set('access-control-allow-headers', 'content-type');
    next();
  });
  app.use(express.json({ limit: MAX_MESSAGE_BYTES }));

  app.post('/tables', async (request, response) => {
    const { game, options }: Body = request.body ?? {};
    const table = newTable(findGame(host, game), options);
    await host.store.save(table);
    response.json({ table: table.id });
  });

  app.post('/join', async (request, response) => {
    const body: Body = request.body ?? {};
    const claim = readClaim(body);
    const table = typeof body.table === 'string' && (await host.store.load(body.table));
    if (!table) throw new Refusal('There is no such table.');
    // The room has the last word. This dry run opens none for a claim that would fail there.
    sit(table, claim);
    response.json(await matchMaker.joinOrCreate('table', { table: table.id, claim }));
  });

  return app.use(explain);
}

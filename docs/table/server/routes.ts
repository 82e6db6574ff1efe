// The HTTP side. It replaces Colyseus's own routes, which take a body of any size and let a client
// pass anything to the matchmaker.
import { matchMaker } from '@colyseus/core';
import express, { type ErrorRequestHandler, type Express } from 'express';
import { RuleError } from 'tapete';
import { Failure, orDamaged } from './failure';
import { findGame, type Host, loadTable } from './host';
import { type Claim, MAX_MESSAGE_BYTES, MAX_NAME_LENGTH, tableCode } from './protocol';
import type { TableRoom } from './room';
import { newTable, sit } from './table';

type Body = Partial<Record<string, unknown>>;

function readClaim({ name, token }: Body): Claim {
  if (typeof token === 'string') return { token };
  if (typeof name === 'string' && name.length <= MAX_NAME_LENGTH) return { name };
  throw new Failure('bad-name');
}

/** Finds or opens the table's room, wherever it is, and holds a place in it for a while. */
async function reserve(host: Host, code: unknown, claim: Claim) {
  if (typeof code !== 'string') throw new Failure('no-such-table');
  const { table } = await loadTable(host, tableCode(code));
  // The room has the last word. This dry run opens none for a claim that would fail there.
  orDamaged(() => sit(table, claim));
  return matchMaker.joinOrCreate('table', { table: table.id, claim });
}

function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof RuleError) return new Failure('invalid-options', error.message);
  return new Failure('server-fault', undefined, { cause: error });
}

const explain: ErrorRequestHandler = (error, _request, response, _next) => {
  if (error.expose) return response.status(error.status).json({ message: error.message });
  const { reason, message, passing, cause } = asFailure(error);
  if (cause) console.error(message, cause);
  return response.status(passing ? 503 : 403).json({ reason, message });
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
  app.post(['/tables', '/join', '/leave'], (_request, _response, next) =>
    next(host.store.reachable() ? undefined : new Failure('waiting')),
  );

  app.post('/tables', async (request, response) => {
    const { game, options, level }: Body = request.body ?? {};
    const table = newTable(findGame(host, game), options, level);
    await host.store.save(table);
    response.json({ table: table.id });
  });

  app.post('/join', async (request, response) => {
    const body: Body = request.body ?? {};
    response.json(await reserve(host, body.table, readClaim(body)));
  });

  app.post('/leave', async (request, response) => {
    const { table, token }: Body = request.body ?? {};
    if (typeof token !== 'string') throw new Failure('unknown-token');
    const { roomId } = await reserve(host, table, { token });
    const done = await matchMaker.remoteRoomCall<TableRoom>(roomId, 'giveUp', [token]);
    if (!done) throw new Failure('server-fault');
    response.json({ table });
  });

  return app.use(explain);
}

// Serves a site from memory. No request leads to a file on disk.
import { extname } from 'node:path';
import express from 'express';
import type { Pages } from '../server/server';

const LOOPBACK = /^(([\w-]+\.)*localhost|127\.0\.0\.1|\[::1\])$/;

export interface Showing {
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly version: string;
  /** Why the latest change to the file has not been taken up. */
  readonly problem?: string;
}

export function pagesOf(showing: () => Showing, isPrivate: boolean): Pages {
  return express().get('/{:name}', (request, response, next) => {
    // Otherwise any site could read the author's source, by pointing a name of its own at this machine.
    if (isPrivate && !LOOPBACK.test(request.hostname ?? '')) {
      response.status(403).type('text').send('Start tapete-table with --host to let others in.');
      return;
    }
    const { files, version, problem } = showing();
    const { name = 'index.html' } = request.params as { name?: string };
    const contents = files.get(name);
    response.set({ 'cache-control': 'no-cache', 'x-content-type-options': 'nosniff' });
    // A problem quotes the source, and names its files.
    if (name === 'status.json')
      response.json({ version, problem: isPrivate ? problem : undefined });
    else if (contents) response.type(extname(name)).send(contents);
    else next();
  });
}

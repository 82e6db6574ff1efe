// `tapete-table`: the server, the client, and the types of a look.
export * from './client';
export type * from './look';
export { type RunningServer, type Settings, startServer } from './server/server';
export type { Store } from './server/store';

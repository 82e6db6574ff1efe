// `tapete-table/client`: a connection to a table, for a browser or Node.
export { type Connection, connect, type Listener, type Status, type Target } from './server/client';
export { Failure, type Reason } from './server/failure';
export type { Level, NewTable, Seats, TableFeed } from './server/protocol';

// The server that load.ts measures. It reports its address, then its usage whenever it is asked.
import { startServer } from './server';

export interface Usage {
  readonly cpuMs: number;
  readonly residentBytes: number;
}

const server = await startServer({ port: 0 });
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  const usage: Usage = { cpuMs: (user + system) / 1000, residentBytes: process.memoryUsage.rss() };
  process.send?.(usage);
});
process.on('disconnect', () => process.exit());
process.send?.(server.url);

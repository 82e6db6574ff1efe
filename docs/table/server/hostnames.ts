import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

/** `host:port`, as it is written in a URL. */
export const hostAndPort = (hostname: string, port: number): string =>
  `${isIPv6(hostname) ? `[${hostname}]` : hostname}:${port}`;

/** This machine's addresses on its networks. */
export function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

/** An address such as 0.0.0.0 can be listened on, but it is no use to a client. */
export function reachableName(hostname: string): string {
  return /^(0\.0\.0\.0|::)$/.test(hostname) ? (networkAddresses()[0] ?? '127.0.0.1') : hostname;
}

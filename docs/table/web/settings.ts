// What the command that made this page has told it.
import { readAddress } from '../server/address';

const setting = (name: string): string | undefined =>
  globalThis.document?.querySelector<HTMLMetaElement>(`meta[name=tapete-${name}]`)?.content;

const server = setting('server');

/** The card server that goes with this page. A static site may have none. */
export const OWN_SERVER = server && readAddress(new URL(server, location.href).href);

/** Changes whenever the page's code does. */
export const VERSION = setting('version');

/** The same address for another device, to which `127.0.0.1` would mean itself. */
export function forOtherDevices(address: string): string {
  const network = setting('network');
  const isLocal = /^(localhost|127\.0\.0\.1)$/.test(location.hostname);
  if (!network || !isLocal) return address;
  return address
    .replaceAll(location.host, network)
    .replaceAll(encodeURIComponent(location.host), encodeURIComponent(network));
}

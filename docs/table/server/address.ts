import { Failure } from './failure';

/** A server's address in one spelling, with no final slash. Throws a `Failure` that says what is wrong. */
export function readAddress(typed: string): string {
  const text = typed.trim();
  if (!text) throw new Failure('no-address');
  if (!/^(ws|http)s?:\/\//i.test(text) || !URL.canParse(text)) throw new Failure('bad-address');
  const { origin, pathname } = new URL(text);
  return (origin + pathname).replace(/^http/, 'ws').replace(/\/+$/, '');
}

/** A browser blocks this, and reports it as it does a dead server. */
export function isMixedContent(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  const loopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
  return globalThis.location?.protocol === 'https:' && protocol === 'ws:' && !loopback;
}

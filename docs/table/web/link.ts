// A table's link is the page's address with the table in its fragment. It never holds a token.

export interface Link {
  readonly url: string;
  readonly table: string;
  readonly watch?: boolean;
}

export function addressOf(link?: Link): string {
  const page = location.href.replace(/#.*/, '');
  if (!link) return page;
  const fields = new URLSearchParams({ table: link.table, server: link.url });
  return `${page}#${fields}${link.watch ? '&watch' : ''}`;
}

export function readLink(address: string): Link | undefined {
  const fields = new URLSearchParams(address.split('#')[1]);
  const [table, url] = [fields.get('table'), fields.get('server')];
  return table && url ? { url, table, watch: fields.has('watch') } : undefined;
}

// The browser's history has the lobby, and at most one entry above it, so Back leaves a table for
// the lobby. The upper entry's state holds the key of the kept game, for Forward.

export function showTable(link: Link | undefined, key: string | undefined): void {
  if (history.state === null) {
    history.replaceState(null, '', addressOf());
    history.pushState({}, '');
  }
  history.replaceState({ key }, '', addressOf(link));
}

export function showLobby(invitation?: Link): void {
  history.replaceState(history.state && {}, '', addressOf(invitation));
}

export const keyInHistory = (): string => history.state?.key ?? '';

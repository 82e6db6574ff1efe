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

export function showLink(link?: Link): void {
  history.replaceState(null, '', addressOf(link));
}

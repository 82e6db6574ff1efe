import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { findProgram, run, temporaryDirectory } from './programs';

/** Runs the example's own nginx.conf, with this test's ports, files and certificate in it. */
export async function startNginx(port: number, servers: readonly string[]) {
  const directory = temporaryDirectory();
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1';
  const files = '-keyout key.pem -out certificate.pem';
  execFileSync('openssl', `${request} ${files}`.split(' '), { cwd: directory, stdio: 'pipe' });

  const site = readFileSync(new URL('../../server/nginx.conf', import.meta.url), 'utf8')
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(/127\.0\.0\.1:(2567|2568)\b/g, (_, usual) => new URL(servers[usual - 2567]).host)
    .replaceAll('/etc/tapete', directory)
    .replace('/srv/tapete', inject('builtApp'));
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join(' ');
  const config = `
    daemon off; master_process off; pid nginx.pid; error_log stderr notice;
    events {}
    http {
      types { text/html html; text/css css; text/javascript js; image/svg+xml svg; }
      log_format routes '$request_method $upstream_addr $status';
      access_log access.log routes;
      ${scratch}
      ${site}
    }`;
  writeFileSync(join(directory, 'nginx.conf'), config);
  const args = ['-p', directory, '-c', 'nginx.conf', '-e', 'stderr'];
  await run(findProgram('NGINX', 'nginx'), args, /getrlimit/);
  return { accessLog: () => readFileSync(join(directory, 'access.log'), 'utf8') };
}

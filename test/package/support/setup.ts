// Packs and installs a snapshot of the working tree, so the checkout and its dist stay as they are.
import { mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { install } from './install';
import { ROOT, readJson } from './project';
import { run } from './run';

async function snapshot(repository, source) {
  const git = (...args) =>
    run(ROOT, 'git', `--git-dir=${repository}`, `--work-tree=${ROOT}`, ...args);
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  await run(ROOT, 'git', 'init', '--bare', repository);
  await git('add', '--all');
  await git(...author, 'commit', '--no-gpg-sign', '--message=Snapshot');
  await run(ROOT, 'git', 'clone', repository, source);
  symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'));
}

export default async function setup({ provide }) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tapete-package-')));
  process.once('exit', () => rmSync(folder, { recursive: true }));

  const repository = join(folder, 'tapete.git');
  const source = join(folder, 'source');
  const tarball = join(folder, `tapete-${readJson(ROOT, 'package.json').version}.tgz`);
  await snapshot(repository, source);
  await run(source, 'npm', 'pack', '--pack-destination', folder);

  const app = await install(folder, tarball);
  const appWithKit = await install(folder, tarball, 'fast-check@4');
  provide('paths', { folder, repository, source, tarball, app, appWithKit });
}

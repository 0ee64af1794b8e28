import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { BUILT, DIST, PUBLIC, ROOT } from './layout.ts';

// Rebuilds on every change. The server restarts, and open pages reload.

let server: ChildProcess | undefined;

async function restartServer(): Promise<void> {
  if (server?.kill()) await once(server, 'exit');
  server = spawn(process.execPath, [join(ROOT, 'bin/porchlight.js'), 'serve'], {
    stdio: 'inherit',
  });
}

/** Open pages poll for the stamp: a same-origin file, so the real security policy stays on. */
const RELOADER = `fetch('/dev-stamp.txt').then((reply) => reply.text()).then((first) => setInterval(async () => {
  const reply = await fetch('/dev-stamp.txt').catch(() => null);
  if (reply?.ok && (await reply.text()) !== first) location.reload();
}, 500));`;

const reloadPages: Plugin = {
  name: 'reload-pages',
  transform: (code, id) =>
    /(main|mount)\.tsx$/.test(id) ? { code: `${code}\n${RELOADER}`, map: null } : null,
};

// Precompressed files from a full build would be served in place of the fresh ones.
rmSync(DIST, { recursive: true, force: true });
mkdirSync(PUBLIC, { recursive: true });

for (const workspace of BUILT) {
  const watcher = (await build({
    root: join(ROOT, workspace),
    configLoader: 'native',
    logLevel: 'warn',
    plugins: [reloadPages],
    build: { watch: {}, minify: false, sourcemap: true },
  })) as Rolldown.RolldownWatcher;

  watcher.on('event', async ({ code }) => {
    if (code !== 'BUNDLE_END') return;
    console.log(`Built the ${workspace}.`);
    if (workspace === 'server') await restartServer();
    else writeFileSync(join(PUBLIC, 'dev-stamp.txt'), String(Date.now()));
  });
}

process.once('SIGTERM', () => {
  server?.kill();
  process.exit();
});

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../scripts/layout.ts';
import { launchProduct } from './support/product.ts';

// Installs the tarball into an empty folder, and has its demo answer a guest: npm run test:package
// With a git address after `--`, it installs that instead.

const folder = mkdtempSync(join(tmpdir(), 'porchlight-install-'));
// npm's own variables would bring this checkout's folder and flags along.
const CHECKOUT = /^npm_(config_local_prefix|config_onnxruntime|package_)/;
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !CHECKOUT.test(name)),
);
const npm = (cwd, ...args) =>
  execFileSync('npm', args, { cwd, env, stdio: ['ignore', 'ignore', 'inherit'] });

function pack() {
  npm(ROOT, 'pack', '--loglevel=warn', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

try {
  const source = process.argv[2] ?? pack();
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', source);
  const product = await launchProduct({
    command: 'demo',
    bin: join(folder, 'node_modules/.bin/porchlight'),
  });
  try {
    const link = await product.printed(/Guest link: (\S+)\n/);
    for (const url of [link, `${product.url}/login`, `${product.url}/widget.js`])
      assert.ok((await fetch(url)).ok, url);
    const guest = await product.guest({ shortId: link.split('/').at(-1) });
    assert.match((await guest.ask('Where can I park the car?')).response, /gravel/);
    console.log(`Installed from ${source}, and the demo answered a guest.`);
  } finally {
    await product.dispose();
  }
} finally {
  rmSync(folder, { recursive: true });
}

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { checkBudgets } from './budgets.ts';
import { BUILT, DIST, filesUnder, PUBLIC, ROOT } from './layout.ts';

const STAMP = join(DIST, 'built-from');

function sourcesDigest(): string {
  const hash = createHash('sha256');
  const sources = ['shared', 'scripts', ...BUILT].flatMap((folder) =>
    filesUnder(join(ROOT, folder)),
  );
  for (const file of [join(ROOT, 'package-lock.json'), ...sources]) {
    if (!file.endsWith('.test.ts')) hash.update(relative(ROOT, file)).update(readFileSync(file));
  }
  return hash.digest('hex');
}

function precompress(): void {
  for (const file of filesUnder(PUBLIC).filter((name) => /\.(js|css|json|svg|html)$/.test(name))) {
    const content = readFileSync(file);
    writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
    writeFileSync(`${file}.br`, brotliCompressSync(content));
  }
}

const digest = sourcesDigest();
const isFresh = existsSync(STAMP) && readFileSync(STAMP, 'utf8') === digest;

if (!isFresh || !process.argv.includes('--if-stale')) {
  console.log('Building Porchlight…');
  const { build } = await import('vite');
  rmSync(DIST, { recursive: true, force: true });
  for (const workspace of BUILT) {
    await build({ root: join(ROOT, workspace), configLoader: 'native', logLevel: 'warn' });
  }
  checkBudgets();
  rmSync(join(PUBLIC, '.vite'), { recursive: true });
  precompress();
  writeFileSync(STAMP, digest);
}

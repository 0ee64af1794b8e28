import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './start-app.ts';

const ROOT = join(import.meta.dirname, '../..');
const SOURCE = join(ROOT, 'server/src');

/** Each source file above `db`, which alone may write any table: in migrations and restores. */
const sources = readdirSync(SOURCE, { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /^(?!db\/).*(?<!\.test)\.ts$/.test(path))
  .map((path) => ({ path, text: readFileSync(join(SOURCE, path), 'utf8') }));

const filesWith = (pattern) =>
  sources.filter(({ text }) => pattern.test(text)).map(({ path }) => path);

test('each table is written by one folder', () => {
  const writers = {};
  const WRITE =
    /(?:insertInto\(|updateTable\(|deleteFrom\(|deleteInBatches\(db, |(?:offers|links): )'(\w+)'/g;
  for (const { path, text } of sources) {
    for (const [, table] of text.matchAll(WRITE)) {
      writers[table] = [...new Set([...(writers[table] ?? []), dirname(path)])];
    }
  }
  expect(writers).toMatchObject({
    messages: ['domain/conversations'],
    tours: ['domain/knowledge'],
  });
  expect(Object.entries(writers).filter(([, folders]) => folders.length > 1)).toEqual([]);
});

test('one file posts messages, one publishes signals, and one judges visibility', () => {
  expect(filesWith(/insertInto\('messages'\)/)).toEqual(['domain/conversations/post-message.ts']);
  expect(filesWith(/\.publish\(/)).toEqual(['features/live/signals.ts']);
  expect(filesWith(/\bmaySee\(/)).toEqual(['domain/knowledge/gate.ts']);
  expect(filesWith(/\bmayHoldCode\(/)).toEqual(['domain/knowledge/gate.ts']);
  expect(filesWith(/await writeEssentials\(|return writeEssentials\(/)).toEqual([
    'domain/knowledge/save-facts.ts',
  ]);
});

const from = (path) => `import { thing } from '${path}';\nthing();`;
const CONTRACT = '@porchlight/shared/contract';

// The folders called `new` do not exist: the rules must hold for them as they are written.
const ALLOWED = [
  ['server/src/features/new', from('../../domain/stays/guests.ts')],
  ['server/src/features/new', "import type { Uses } from '../services.ts';\nexport type A = Uses;"],
  ['server/src/features/new/inner', from('../../../adapters/outbound.ts')],
  ['server/src/domain/new', from('../conversations/post-message.ts')],
  ['server/src/domain/stays', from('../properties/permissions.ts')],
  ['widget/src/new', `import type { Guide } from '${CONTRACT}';\nexport type A = Guide;`],
];
const REFUSED = [
  ['server/src/features/new', from('../chat/runs.ts')],
  ['server/src/features/new', from('../../features/chat/runs.ts')],
  ['server/src/features/new', from('../../app/config.ts')],
  ['server/src/features/new/inner', from('../../chat/runs.ts')],
  [
    'server/src/features/new',
    "import type { Services } from '../services.ts';\nexport type A = Services;",
  ],
  ['server/src/features/new', "export const all = (db) => db.selectFrom('users');"],
  ['server/src/domain/new', from('../../http/router.ts')],
  ['server/src/domain/new', from('../../features/services.ts')],
  ['server/src/domain/new', from('../newer/thing.ts')],
  ['server/src/domain/new', from('fastify')],
  ['server/src/domain/new', 'export const read = (row) => JSON.parse(row.facts);'],
  ['server/src/domain/base', from('../accounts/sessions.ts')],
  ['server/src/domain/stays', from('../knowledge/gate.ts')],
  ['server/src/domain/conversations', from('../new/thing.ts')],
  ['server/src/assistant', from('../domain/base/errors.ts')],
  ['server/src/db', from('../domain/base/errors.ts')],
  ['server/src/http', from('../features/services.ts')],
  ['widget/src/new', from(CONTRACT)],
  ['widget/src/new', `export { contract } from '${CONTRACT}';`],
  ['widget/src/new', `export const load = () => import('${CONTRACT}');`],
];

test('the linter holds new folders to the directions of import', () => {
  const project = scratchFolder();
  for (const name of ['biome.json', 'lint'])
    cpSync(join(ROOT, name), join(project, name), { recursive: true });
  const samples = [...ALLOWED, ...REFUSED].map(([folder, code], at) => {
    const path = `${folder}/sample${at}-routes.ts`;
    mkdirSync(join(project, folder), { recursive: true });
    writeFileSync(join(project, path), code);
    return { path, sample: [folder, code] };
  });

  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  const options = ['lint', '--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, [biome, ...options], { cwd: project });
  const errors = String(stdout)
    .replaceAll('\\', '/')
    .match(/title=(plugin|\S+noRestrictedImports),.*/g);
  const refused = samples.filter(({ path }) => errors.some((line) => line.includes(path)));
  expect(refused.map(({ sample }) => sample)).toEqual(REFUSED);
});

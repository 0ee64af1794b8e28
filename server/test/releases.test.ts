import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { loadConfig } from '../src/app/config.ts';
import { needsAndAlerts } from '../src/db/migrations/0006-needs-and-alerts.ts';
import { restoreBackup } from '../src/db/restore.ts';
import { rowsLike } from './rows.ts';
import {
  freshInstallation,
  scratchFolder,
  startApp,
  startWithHome,
  travelTo,
} from './start-app.ts';

const FOLDER = join(import.meta.dirname, 'releases');
const releases = readdirSync(FOLDER).flatMap((name) => name.match(/^(.+)\.db\.gz$/)?.[1] ?? []);

test.for(releases)('the database that %s made opens whole', async (name) => {
  const { madeAt, publicUrl, login, reads } = JSON.parse(
    readFileSync(join(FOLDER, `${name}.json`)),
  );
  const file = join(scratchFolder(), 'release.db');
  writeFileSync(file, gunzipSync(readFileSync(join(FOLDER, `${name}.db.gz`))));
  const settings = { ...(await freshInstallation()), PUBLIC_URL: publicUrl };
  await restoreBackup(file, loadConfig(settings), scratchFolder());
  travelTo(madeAt);
  const w = await startApp(settings);

  expect(await rowsLike(file, w.db)).toMatchObject(await rowsLike(file));
  for (const { token, path, reply } of reads) {
    expect((await w.signedIn({ token }).get(path)).body, path).toMatchObject(reply);
  }
  expect((await w.anonymous.post('/api/auth/login', login)).status).toBe(200);
});

test('an emergency that is open at the upgrade does not become merely urgent', async () => {
  const w = await startWithHome();
  await (await w.guest(w.qr)).ask('I smell gas');
  await (await w.guest(w.qr)).ask('Is there a sauna?');
  for (const statement of [
    'update threads set priority = 2 where priority = 3',
    ...['need', 'alert', 'handover', 'failed'].map((it) => `alter table messages drop ${it}`),
  ])
    await sql.raw(statement).execute(w.db);

  await needsAndAlerts(w.db.withoutPlugins());
  expect((await w.owner.get('/api/inbox')).body.threads).toMatchObject([
    { state: 'emergency', excerpt: 'I smell gas' },
    { state: 'waiting', isUrgent: false },
  ]);
});

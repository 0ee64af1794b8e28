import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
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

function unpack(name) {
  const file = join(scratchFolder(), 'release.db');
  writeFileSync(file, gunzipSync(readFileSync(join(FOLDER, `${name}.db.gz`))));
  return { file, ...JSON.parse(readFileSync(join(FOLDER, `${name}.json`))) };
}

test.for(releases)('the database that %s made opens whole', async (name) => {
  const { file, madeAt, publicUrl, login, reads } = unpack(name);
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

test('a doubled calendar and doubled signs come through the upgrade with every link and PIN working', async () => {
  const { file, madeAt, reads } = unpack('schema-8');
  const old = new Sqlite(file);
  const copy = (table, row, changes) => {
    const values = { ...row, ...changes };
    const names = Object.keys(values);
    old
      .prepare(`insert into ${table} (${names}) values (${names.map((name) => `@${name}`)})`)
      .run(values);
  };
  const first = (from) => old.prepare(`select * from ${from}`).get();
  const [calendar, stay] = [first('calendars'), first('stays where calendar_id is not null')];
  const link = first(`access_codes where stay_id = '${stay.id}'`);
  copy('calendars', calendar, { id: 'double' });
  copy('stays', stay, { id: 'twin', calendar_id: 'double', pin: '424242', door_code: '7391' });
  copy('access_codes', link, { id: 'twin', stay_id: 'twin', short_id: 'twin-link' });
  for (const id of ['sign-1', 'sign-2'])
    copy('access_codes', link, {
      id,
      type: 'qrcode',
      stay_id: null,
      short_id: id,
      expires_at: null,
    });
  old.close();

  const settings = await freshInstallation();
  await restoreBackup(file, loadConfig(settings), scratchFolder());
  travelTo(madeAt);
  const w = await startApp(settings);
  const owner = w.signedIn(reads.at(-1));
  expect((await owner.get('/api/calendars')).body).toMatchObject([{ _id: calendar.id }]);
  const stays = await owner.get(`/api/stays?from=${stay.check_in}&to=${stay.check_out}`);
  expect(stays.body).toMatchObject([{ _id: stay.id, doorCode: '7391' }]);
  const permanent = await owner.post('/api/qrcode/permanent', { propertyIds: [stay.property_id] });
  expect(permanent.body).toMatchObject([{ shortId: 'sign-1' }]);

  travelTo(`${stay.check_in}T22:00:00Z`);
  const scanner = await w.guest({ shortId: 'sign-2' });
  await w.succeed(scanner.post('/ai/unlock', { pin: '424242' }));
  for (const guest of [
    scanner,
    await w.guest({ shortId: 'twin-link' }),
    await w.guest({ shortId: link.short_id }),
  ])
    expect((await guest.get(`/ai/guide?threadId=${guest.thread_id}`)).body.facts).toContainEqual(
      expect.objectContaining({ value: '7391' }),
    );
});

test('an upgrade sends nothing to the stays that exist, until the host asks for that', async () => {
  const { file, madeAt, publicUrl, reads } = unpack('schema-10');
  const settings = { ...(await freshInstallation()), PUBLIC_URL: publicUrl };
  await restoreBackup(file, loadConfig(settings), scratchFolder());
  travelTo(madeAt);
  const w = await startApp(settings);
  const { token, reply: stays } = reads.find(({ path }) => path.startsWith('/api/stays'));
  const owner = w.signedIn({ token });
  const editAll = async (changes) => {
    for (const { _id } of stays) await w.succeed(owner.put(`/api/stays/${_id}`, changes));
    await w.jobs.drain();
    return w.db.selectFrom('sentMessages').select('templateId').execute();
  };
  expect(await editAll({ guestEmail: 'mara@example.com' })).toEqual([]);
  expect(await editAll({ hasTimedMessages: true })).toEqual([{ templateId: 'welcome' }]);

  // A phone from before keeps what it had said, beside what the stay's phones now share.
  const [{ token: phone, reply: before }] = reads;
  const { history } = await w.succeed(w.signedIn({ token: phone }).get('/ai/open'));
  expect(history.messages).toMatchObject([...before.messages, { isTimed: true }]);
});

import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../../test/listen.ts';
import { onCluster } from '../../test/postgres.ts';
import { startSmtp } from '../../test/smtp.ts';
import { refusal, startApp, startWithHome, travel } from '../../test/start-app.ts';
import { MINUTE } from '../db/time.ts';

const QUIET = { LOG_LEVEL: 'silent' };
const onPostgres = Boolean(process.env.TEST_DATABASE_URL);

test.skipIf(onPostgres)(
  'a full disk refuses writes by name, keeps reading, and recovers',
  async () => {
    const w = await startWithHome({}, QUIET);
    const questions = Array.from({ length: 50 }, (_, at) => ({
      question: `Q${at}`,
      answer: 'A'.repeat(4000),
    }));
    const save = () => w.owner.post('/api/faq', { propertyId: w.propertyId, questions });

    await sql`pragma max_page_count = 1`.execute(w.db);
    expect(await save()).toMatchObject({
      ...refusal(503, 'STORAGE_FULL'),
      headers: { 'retry-after': '60' },
    });
    expect((await w.owner.get(`/api/faq/${w.propertyId}`)).body).toHaveLength(3);
    await sql`pragma max_page_count = 1000000`.execute(w.db);
    expect((await save()).body).toHaveLength(50);
  },
);

test.runIf(onPostgres)(
  'while the database is away it says so, and afterwards signals flow again',
  async () => {
    const w = await startWithHome({}, QUIET);
    const other = await startApp(w.settings);
    const guest = await w.guest(w.qr);
    const name = new URL(w.settings.DATABASE_URL).pathname.slice(1);
    const stream = await listen(other.app, '/api/inbox/events', w.owner);

    await onCluster(`alter database ${name} allow_connections false`);
    await onCluster(
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`,
    );
    for (const path of ['/api/ready', '/ai/open']) {
      expect(await guest.get(path)).toMatchObject(refusal(503, 'DATABASE_UNAVAILABLE'));
    }
    expect((await guest.get('/api/health')).status).toBe(200);

    await onCluster(`alter database ${name} allow_connections true`);
    await expect.poll(() => stream.signals, { timeout: 15_000 }).toBe(2);
    expect((await guest.ask('Where can we park?')).outcome).toBe('answer');
    await expect.poll(() => stream.signals, { timeout: 15_000 }).toBe(3);
  },
);

test('alerts wait out a dead mail server, which host and admin both see', async () => {
  const dead = await startSmtp();
  await dead.stop();
  const w = await startApp({ ...QUIET, SMTP_URL: dead.url });
  const admin = await w.admin();
  await (await w.guest(await w.code(admin, await w.home(admin)))).ask('I smell gas');
  await w.jobs.drain();
  expect((await admin.get('/api/alerts')).body.failures).toMatchObject([{ channel: 'email' }]);
  expect((await admin.get('/api/status')).body).toMatchObject({
    mail: { problem: expect.stringContaining('ECONNREFUSED') },
    jobs: { retrying: 1 },
  });

  const smtp = await startSmtp(new URL(dead.url).port);
  onTestFinished(smtp.stop);
  travel(MINUTE);
  await w.jobs.drain();
  expect(smtp.received).toMatchObject([{ subject: 'EMERGENCY at Test Cottage' }]);
  expect((await admin.get('/api/status')).body).toMatchObject({
    mail: { problem: null },
    jobs: { retrying: 0 },
  });
});

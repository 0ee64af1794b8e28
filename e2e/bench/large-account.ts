import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { restoreBackup } from '../../server/src/db/restore.ts';
import { day } from '../../server/test/day.ts';
import { onEachDatabase } from '../support/databases.ts';
import { launchProduct } from '../support/product.ts';
import { seed } from './seed.ts';
import { timed } from './timing.ts';

const HOMES = [30, 300];
const STAYS_A_HOME = 6;
const FAQS = Array.from({ length: 30 }, (_, at) => ({
  question: `Question ${at}?`,
  answer: `Answer ${at}.`,
}));

/** Whatever touches all of an account's homes at once. */
const callsFor = (propertyIds) => [
  ['POST', '/api/shared-faqs', { question: 'Bins?', answer: 'Tuesdays.', propertyIds }],
  [
    'POST',
    '/api/extras',
    { kind: 'other', name: 'Wood', price: { amount: 5, currency: 'EUR' }, propertyIds },
  ],
  ['POST', '/api/qrcode/permanent', { propertyIds }],
  ...[
    '/api/users/export',
    '/api/dashboard/export?days=90',
    '/api/dashboard/insights?days=90',
    '/api/dashboard/stats',
    '/api/property/user/current',
    '/api/inbox?search=zebra',
    '/api/learning',
    '/api/secrets',
    '/api/translations',
    '/api/translations/export',
    '/api/extras',
    `/api/stays?from=${day(0)}&to=${day(60)}`,
    '/api/stays/today',
  ].map((path) => ['GET', path]),
];

/** How long `work` takes, and the longest that a health check waits meanwhile. */
async function withStall(product, work) {
  let isDone = false;
  const working = timed(work).finally(() => {
    isDone = true;
  });
  let stall = 0;
  while (!isDone) {
    stall = Math.max(stall, await timed(() => product.anonymous.get('/api/health')));
    await sleep(10);
  }
  return `${Math.round(await working)} (${Math.round(stall)})`;
}

async function measure(product, homes, record) {
  const host = product.signedIn({ token: 'host-0' });
  const propertyIds = Array.from({ length: homes }, (_, at) => `home-${at}`);
  for (const propertyId of propertyIds) {
    await product.essentials(host, propertyId, { doorCode: '4821' }, { timeZone: 'UTC' });
    await product.succeed(host.post('/api/faq', { propertyId, questions: FAQS }));
    for (let at = 0; at < STAYS_A_HOME; at++)
      await product.stay(host, propertyId, day(at * 7), day(at * 7 + 5));
  }
  async function send(method, path, body, token = host.token) {
    const headers = { 'x-auth-token': token, 'content-type': 'application/json' };
    const response = await fetch(product.url + path, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    await response.body.pipeTo(new WritableStream());
  }
  for (const call of callsFor(propertyIds))
    record(`${call[0]} ${call[1].split('?')[0]}`, await withStall(product, () => send(...call)));
  const { token } = await product.admin();
  record(
    'DELETE /api/users/:id',
    await withStall(product, () => send('DELETE', '/api/users/host-0', undefined, token)),
  );
}

/** One account at the usual size and at ten times that, in ms, with the longest stall of others in brackets. */
export async function benchLargeAccount() {
  const table = {};
  for (const homes of HOMES) {
    const folder = mkdtempSync(join(tmpdir(), 'porchlight-bench-'));
    const file = join(folder, 'seed.db');
    await seed(file, homes, homes);
    await onEachDatabase(async (database, settings) => {
      const dataDir = join(folder, database);
      await restoreBackup(file, { dataDir, databaseUrl: settings.DATABASE_URL }, folder);
      const product = await launchProduct({ ...settings, DATA_DIR: dataDir });
      await measure(product, homes, (name, figure) => {
        table[name] = { ...table[name], [`${database}, ${homes}`]: figure };
      }).finally(product.dispose);
    }).finally(() => rmSync(folder, { recursive: true }));
  }
  console.table(table);
}

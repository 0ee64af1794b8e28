import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { restoreBackup } from '../../server/src/db/restore.ts';
import { onEachDatabase } from '../support/databases.ts';
import { launchProduct } from '../support/product.ts';
import { seed } from './seed.ts';
import { inTurn, residentMegabytes } from './timing.ts';

const HOMES = [100, 1000];
const CALLS = 150;
const STREAMS = 5000;

/** For each read: its address, and whose token it takes. */
const READS = {
  inbox: ({ host }) => ['/api/inbox', host],
  'inbox counts': ({ host }) => ['/api/inbox/counts', host],
  'inbox search': ({ host }) => ['/api/inbox?search=laundry', host],
  'inbox search, no match': ({ host }) => ['/api/inbox?search=zebra', host],
  "host's history": ({ host, threadId }) => [`/api/inbox/${threadId}`, host],
  "guest's history": ({ token, threadId }) => [
    `/ai/conversation/history?threadId=${threadId}`,
    token,
  ],
  'dashboard figures': ({ host }) => ['/api/dashboard/stats', host],
  'dashboard activity': ({ host }) => ['/api/dashboard/activity', host],
  'dashboard charts, 30 days': ({ host }) => ['/api/dashboard/insights?days=30', host],
  'dashboard charts, 90 days': ({ host }) => ['/api/dashboard/insights?days=90', host],
};

async function streamMegabytes(product, guests) {
  const before = residentMegabytes(product);
  const streams = [];
  for (const { token, threadId } of guests.slice(-STREAMS)) {
    const call = get(`${product.url}/ai/events?threadId=${threadId}`, {
      headers: { 'x-auth-token': token },
    });
    const [response] = await once(call, 'response');
    if (response.statusCode !== 200)
      throw new Error(`A stream was refused with ${response.statusCode}.`);
    streams.push(response.on('error', () => {}).resume());
  }
  // Long enough for a heartbeat to each.
  await sleep(16_000);
  const added = residentMegabytes(product) - before;
  for (const stream of streams) stream.destroy();
  return added;
}

async function measure(settings, { guests, hosts }, record) {
  const product = await launchProduct({ ...settings, LOG_LEVEL: 'info' });
  try {
    const eligible = guests.filter(({ host }) => hosts.includes(host));
    const sample = Array.from(
      { length: CALLS },
      (_, at) => eligible[(at * 7919) % eligible.length],
    );
    if (guests.length > 100_000)
      record(`${STREAMS} idle streams, MB more`, await streamMegabytes(product, guests));
    for (const [name, read] of Object.entries(READS)) {
      const call = (guest) => {
        const [path, token] = read(guest);
        return product.succeed(product.signedIn({ token }).get(path));
      };
      await inTurn(sample.slice(0, 20), call);
      record(`${name}, p95 ms`, (await inTurn(sample, call))['p95 ms']);
    }
  } finally {
    await product.dispose();
  }
}

export async function benchScale() {
  const table = {};
  for (const homes of HOMES) {
    const folder = mkdtempSync(join(tmpdir(), 'porchlight-bench-'));
    try {
      const file = join(folder, 'seed.db');
      const people = await seed(file, homes);
      await onEachDatabase(async (database, settings) => {
        const dataDir = join(folder, database);
        await restoreBackup(file, { dataDir, databaseUrl: settings.DATABASE_URL }, folder);
        await measure({ ...settings, DATA_DIR: dataDir }, people, (name, figure) => {
          table[name] = { ...table[name], [`${database}, ${homes} homes`]: figure };
        });
      });
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
  console.table(table);
}

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { batches } from '../../server/src/db/batches.ts';
import { restoreBackup } from '../../server/src/db/restore.ts';
import { day } from '../../server/test/day.ts';
import { onEachDatabase } from '../support/databases.ts';
import { launchProduct } from '../support/product.ts';
import { seed } from './seed.ts';
import { inTurn } from './timing.ts';

const HOMES = 300;
const HOMES_A_GROUP = 30;
const NIGHTS = 5;
/** Back to back, from a month ago, so a fifth of the homes have a same-day turnover today. */
const STAYS_A_HOME = 24;
const WARM_UP = 10;
const LOADS = 100;

/** The calls that a screen makes together before it can draw its list. */
const SCREENS = {
  Today: ['/api/today', '/api/cleaners'],
  'The list of homes': ['/api/property/user/current', '/api/homes', '/api/groups'],
  'The figures on both': ['/api/dashboard/stats'],
};

async function furnish({ essentials, succeed }, host) {
  const post = (path, body) => succeed(host.post(path, body));
  const ids = Array.from({ length: HOMES }, (_, at) => `home-${at}`);
  for (const [at, id] of ids.entries())
    await essentials(
      host,
      id,
      { doorCode: at % 10 ? '4821' : '', wifiName: id, checkIn: '15:00' },
      { timeZone: 'UTC' },
    );
  for (const [at, propertyIds] of [...batches(ids, HOMES_A_GROUP)].entries()) {
    const groupIds = [(await post('/api/groups', { name: `Group ${at}`, propertyIds }))._id];
    const questions = Array.from({ length: 30 }, (_, number) => ({
      question: `Question ${number}?`,
      answer: 'Yes.',
    }));
    await post('/api/shared-faqs/import', { questions, propertyIds, groupIds });
    await post('/api/cleaners', { name: `Cleaner ${at}`, groupIds });
    for (const propertyId of propertyIds.slice(0, 3))
      await post('/api/tasks', { propertyId, text: 'Fix the tap' });
  }
  const stays = ids.flatMap((propertyId, home) =>
    Array.from({ length: STAYS_A_HOME }, (_, at) => {
      const first = at * NIGHTS + (home % NIGHTS) - 30;
      return {
        propertyId,
        checkIn: day(first),
        checkOut: day(first + NIGHTS),
        hasTimedMessages: false,
      };
    }),
  );
  for (const batch of batches(stays)) await post('/api/stays/import', { stays: batch });
}

async function measure(product, record) {
  const host = product.signedIn({ token: 'host-0' });
  await furnish(product, host);
  const { waiting, arrivals, turnovers, tasks } = await product.succeed(host.get('/api/today'));
  console.log({
    waiting,
    arrivals: arrivals.length,
    turnovers: turnovers.length,
    tasks: tasks.length,
  });
  for (const [screen, paths] of Object.entries(SCREENS)) {
    const load = () => Promise.all(paths.map((path) => product.succeed(host.get(path))));
    await inTurn(Array(WARM_UP), load);
    record(screen, await inTurn(Array(LOADS), load));
  }
}

/** One account with 300 homes, on a busy day. */
export async function benchWorkingDay() {
  const table = {};
  const folder = mkdtempSync(join(tmpdir(), 'porchlight-bench-'));
  const file = join(folder, 'seed.db');
  await seed(file, HOMES, HOMES);
  await onEachDatabase(async (database, settings) => {
    const dataDir = join(folder, database);
    await restoreBackup(file, { dataDir, databaseUrl: settings.DATABASE_URL }, folder);
    const product = await launchProduct({ ...settings, DATA_DIR: dataDir });
    await measure(product, (screen, figures) => {
      table[`${screen}, ${database}`] = figures;
    }).finally(product.dispose);
  }).finally(() => rmSync(folder, { recursive: true }));
  console.table(table);
}

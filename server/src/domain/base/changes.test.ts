import { expect, test } from 'vitest';
import { startApp } from '../../../test/start-app.ts';
import { createWrite } from './changes.ts';
import { enqueue } from './job-queue.ts';

const CHANGE = { type: 'stays.updated', propertyId: 'home' };
const queueJob = (tx) => enqueue(tx, 'calendars', null);

async function start(listeners, afterCommit) {
  const { db } = await startApp();
  const told = [];
  const tell = async (changes) => void told.push(...changes.map(({ type }) => type));
  const write = createWrite(db, listeners, afterCommit ?? tell);
  const countJobs = async () => (await db.selectFrom('jobs').select('id').execute()).length;
  return { write, told, countJobs };
}

test('what a listener records has its own listeners, and all is told after the commit', async () => {
  const { write, told, countJobs } = await start({
    'stays.updated': [async (tx) => tx.record({ type: 'pin.guessed', propertyId: 'home' })],
    'pin.guessed': [queueJob],
  });
  await write(async (tx) => tx.record(CHANGE));
  expect([await countJobs(), told]).toEqual([1, ['stays.updated', 'pin.guessed']]);
});

test('a failed listener takes the write with it, and nobody is told', async () => {
  const { write, told, countJobs } = await start({
    'stays.updated': [queueJob, () => Promise.reject(new Error('broken'))],
  });
  const work = write((tx) => queueJob(tx).then(() => tx.record(CHANGE)));
  await expect(work).rejects.toThrow('broken');
  expect([await countJobs(), told]).toEqual([0, []]);
});

test('a write that is stored succeeds, though its signal fails', async () => {
  const { write, countJobs } = await start({}, () => Promise.reject(new Error('away')));
  expect(await write((tx) => queueJob(tx).then(() => 'stored'))).toBe('stored');
  expect(await countJobs()).toBe(1);
});

import { expect, test } from 'vitest';
import { Snapshot } from './snapshot.ts';

test('saving a long list again and again embeds it about once', async () => {
  const entries = Array.from({ length: 160 }, (_, at) => ({
    question: `Cupboard ${at}`,
    answer: 'Towels',
    phrasings: [],
    translations: {},
  }));
  let passages = 0;
  const embed = async (batch) => {
    passages += batch.length;
    await new Promise(setImmediate);
    return batch.map(() => Float32Array.of(1));
  };
  const snapshots = [];
  const work = [];
  for (let version = 0; version < 5; version++) {
    const snapshot = new Snapshot(version, Promise.resolve(entries), snapshots.at(-1));
    snapshots.push(snapshot);
    work.push(snapshot.embed(embed));
  }
  await Promise.all(work);
  expect(snapshots.at(-1).isEmbedded).toBe(true);
  expect(passages).toBe(2 * entries.length);
});

import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { batched } from './batched.ts';

const numbers = async (texts) => texts.map((text) => Float32Array.of(Number(text)));

test('a backlog of callers gets its own vectors back, one caller a turn of the event loop', async () => {
  const embed = batched(numbers, 2);
  const served = [];
  for (let at = 0; at < 30; at++) embed([`${at}`]).then(([vector]) => served.push([at, vector[0]]));

  for (let turn = 1; served.length < 30; turn++) {
    await nextTurn();
    expect(served.length).toBeLessThanOrEqual(turn + 1);
  }
  for (const [asked, got] of served) expect(got).toBe(asked);
});

test('a failed run fails its own callers, and the next run goes ahead', async () => {
  const embed = batched(
    (texts) => (texts.includes('bad') ? Promise.reject(new Error('no memory')) : numbers(texts)),
    1,
  );
  const [failed, next] = [embed(['bad']), embed(['7'])];

  await expect(failed).rejects.toThrow('no memory');
  expect(await next).toEqual([Float32Array.of(7)]);
});

import { EventEmitter, once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { RunQueue } from './run-queue.ts';

const echo = async (numbers) => numbers.map((it) => Float32Array.of(it));

/** A queue whose thread is taken until `release` is called. */
function busyQueue() {
  const queue = new RunQueue();
  const gate = new EventEmitter();
  queue.lane(() => once(gate, 'open'))([0]);
  return { queue, release: () => gate.emit('open') };
}

test('a backlog of callers gets its own outputs back, one caller a turn of the event loop', async () => {
  const run = new RunQueue().lane(echo, { callsAtOnce: 2 });
  const served = [];
  for (let at = 0; at < 30; at++) run([at]).then(([output]) => served.push([at, output[0]]));

  for (let turn = 1; served.length < 30; turn++) {
    await nextTurn();
    expect(served.length).toBeLessThanOrEqual(turn + 1);
  }
  for (const [asked, got] of served) expect(got).toBe(asked);
});

test('a failed run fails its own callers, and the next run goes ahead', async () => {
  const run = new RunQueue().lane(async (numbers) => (numbers[0] ? echo(numbers) : undefined));
  expect(await Promise.all([run([0]), run([7])])).toEqual([undefined, [Float32Array.of(7)]]);
});

test('an earlier lane goes first, whenever it was asked', async () => {
  const { queue, release } = busyQueue();
  const [guests, hosts] = [queue.lane(echo), queue.lane(echo)];
  const order = [];
  const note = ([[number]]) => order.push(number);
  const calls = [hosts([1]).then(note), hosts([2]).then(note), guests([3]).then(note)];
  release();
  await Promise.all(calls);
  expect(order).toEqual([3, 1, 2]);
});

test('a call beyond the limit is skipped at once, and counted', async () => {
  const { queue, release } = busyQueue();
  let skipped = 0;
  const run = queue.lane(echo, { maxWaiting: 1, onSkip: () => skipped++ });
  const first = run([1]);
  expect([await run([2]), skipped]).toEqual([undefined, 1]);
  release();
  expect(await first).toEqual([Float32Array.of(1)]);
});

test('a call that waits too long is skipped, and later ones still run', async () => {
  const { queue, release } = busyQueue();
  const run = queue.lane(echo, { maxWaitMs: 5 });
  expect(await run([1])).toBeUndefined();
  release();
  await nextTurn();
  expect(await run([2])).toEqual([Float32Array.of(2)]);
});

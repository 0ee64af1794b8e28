import { CallError } from '@porchlight/shared/client';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeOnce } from './write-once.ts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { onLine: true });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const lost = () => Promise.reject(new TypeError('Failed to fetch'));
const keysOf = (attempt) => new Set(attempt.mock.calls.flat()).size;

async function outcome(call, attempt, subject) {
  const settled = writeOnce(call, attempt, subject).catch(
    (error) => error.failure?.error ?? 'offline',
  );
  await vi.runAllTimersAsync();
  return settled;
}

test('a double tap is one call, and the same write afterwards is a new one', async () => {
  const attempt = vi.fn(async () => 'made');
  await Promise.all([writeOnce('add', attempt), writeOnce('add', attempt)]);
  expect(attempt).toHaveBeenCalledTimes(1);
  await writeOnce('add', attempt);
  expect(keysOf(attempt)).toBe(2);
});

test("every retry of a write with no reply, ours or the host's, has the first's key", async () => {
  const attempt = vi.fn(lost);
  expect(await outcome('add', attempt)).toBe('NO_REPLY');
  attempt.mockResolvedValue('made');
  expect(await outcome('add', attempt)).toBe('made');
  expect([attempt.mock.calls.length, keysOf(attempt)]).toEqual([4, 1]);
});

test('after another change, the same write is no retry', async () => {
  const attempt = vi.fn(lost);
  await outcome('pause', attempt);
  await outcome('resume', async () => 'done');
  await outcome('pause', attempt);
  expect(keysOf(attempt)).toBe(2);
});

test('a refusal, and a write that could not leave, fail at once and for certain', async () => {
  const refused = vi.fn().mockRejectedValue(new CallError({ status: 409, error: 'EMAIL_TAKEN' }));
  expect(await outcome('refused', refused)).toBe('EMAIL_TAKEN');
  navigator.onLine = false;
  const unsent = vi.fn(lost);
  expect(await outcome('unsent', unsent)).toBe('offline');
  expect([refused, unsent].map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
});

test('a corrected form keeps the key of its unconfirmed try, until the host knows that this arrived', async () => {
  const attempt = vi.fn(lost);
  await outcome('add a cot at 5', attempt, 'add');
  attempt.mockRejectedValue(new CallError({ status: 409, error: 'KEY_REUSED' }));
  expect(await outcome('add a cot at 6', attempt, 'add')).toBe('KEY_REUSED');
  expect(keysOf(attempt)).toBe(1);
  attempt.mockResolvedValue('made');
  await outcome('add a cot at 6', attempt, 'add');
  expect(keysOf(attempt)).toBe(2);
});

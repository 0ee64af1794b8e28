import { afterEach, expect, test, vi } from 'vitest';
import { stubStorage } from '../../test/fake-storage.ts';
import { keepHistory, keptHistory } from './kept-history.ts';

const MESSAGES = [{ id: 'reply', content: 'The door code is 4821.' }];
const [NOON, EVENING] = ['2027-03-10T12:00:00.000Z', '2027-03-10T20:00:00.000Z'];

afterEach(() => void vi.useRealTimers());

test.for([
  ['a stay', { clearance: 'stay', stay: { closesAt: NOON } }, EVENING],
  ['a link', { clearance: 'guest', stay: null }, NOON],
])('the copy of a conversation is erased at the end of %s', ([, opened, accessEndsAt]) => {
  stubStorage();
  keepHistory('code', MESSAGES, opened, { accessEndsAt });
  vi.useFakeTimers({ now: Date.parse(NOON) - 1 });
  expect(keptHistory('code')).toEqual(MESSAGES);
  vi.setSystemTime(NOON);
  expect(keptHistory('code')).toEqual([]);
  expect(localStorage.getItem('porchlight:code:history')).toBeNull();
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MessageHistory } from './message-history.ts';

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const numbered = (from, to) => range(from, to).map((number) => ({ id: String(number) }));
const shown = (history) => history.messages.map(({ id }) => Number(id));

/** A page of a thread whose messages are numbered from 1 to `total`. */
function pageOf(total, page) {
  const last = Math.max(total - (page - 1) * 30, 0);
  return { messages: numbered(Math.max(last - 29, 1), last), hasMore: last > 30 };
}

function openedAt(total) {
  const history = new MessageHistory();
  history.mergeNewest(pageOf(total, 1));
  return history;
}

const loadEarlier = (history, total) => history.loadEarlier(async (page) => pageOf(total, page));

test('paging reaches the first message, though new ones have shifted the pages', async () => {
  const history = openedAt(70);
  history.append(numbered(71, 74));
  await loadEarlier(history, 74);
  expect(shown(history)).toEqual(range(15, 74));
  expect(history.hasMore).toBe(true);
  await loadEarlier(history, 74);
  expect(shown(history)).toEqual(range(1, 74));
  expect(history).toMatchObject({ hasMore: false, hasPaged: true });
});

test('the newest page keeps the earlier ones, and does not offer them again', async () => {
  const history = openedAt(40);
  await loadEarlier(history, 40);
  history.mergeNewest(pageOf(43, 1));
  expect(shown(history)).toEqual(range(1, 43));
  expect(history.hasMore).toBe(false);
});

test("the newest page puts another tab's messages in their place, and brings edits", () => {
  const history = openedAt(2);
  history.append(numbered(5, 6));
  const page = pageOf(6, 1);
  page.messages[1].helpful = true;
  history.mergeNewest(page);
  expect(history.messages).toEqual(page.messages);
});

test('after more than a page of missed messages, the history starts again without a gap', async () => {
  const history = openedAt(40);
  await loadEarlier(history, 40);
  history.mergeNewest(pageOf(100, 1));
  expect(shown(history)).toEqual(range(71, 100));
  expect(history.hasMore).toBe(true);
});

test('an erased thread has no messages, and no note that they have ended', async () => {
  const history = openedAt(40);
  await loadEarlier(history, 40);
  history.mergeNewest(pageOf(0, 1));
  expect(history).toMatchObject({ messages: [], hasMore: false, hasPaged: false });
});

test('a page that arrives after new messages goes before them all', async () => {
  const history = openedAt(60);
  const loading = loadEarlier(history, 60);
  history.append(numbered(61, 62));
  history.mergeNewest(pageOf(63, 1));
  await loading;
  expect(shown(history)).toEqual(range(1, 63));
});

test('a page that arrives after the thread was erased is dropped', async () => {
  const history = openedAt(60);
  const loading = loadEarlier(history, 60);
  history.mergeNewest(pageOf(0, 1));
  await loading;
  expect(history.messages).toEqual([]);
});

test('however pages and new messages interleave, the newest are shown in order, once each', async () => {
  const step = fc.record({ isPaging: fc.boolean(), added: fc.nat(45) });
  await fc.assert(
    fc.asyncProperty(fc.nat(150), fc.array(step, { maxLength: 8 }), async (start, steps) => {
      let total = start;
      const history = openedAt(total);
      for (const { isPaging, added } of steps) {
        const loading = isPaging && loadEarlier(history, total);
        total += added;
        history.mergeNewest(pageOf(total, 1));
        await loading;
        const { length } = history.messages;
        expect(shown(history)).toEqual(range(total - length + 1, total));
        expect(history.hasMore).toBe(length < total);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

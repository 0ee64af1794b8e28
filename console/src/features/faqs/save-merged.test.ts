import { expect, test, vi } from 'vitest';
import { mergeChange } from './merge-edit.ts';
import { asOutcome, saveMerged } from './save-merged.ts';

const STALE = { error: 'STALE_VERSION' };
const bins = { _id: 'bins', answer: 'Tuesday', translations: {} };
const pets = { _id: 'pets', answer: 'No', translations: {} };
const SHOWN = { faqs: [bins], version: 1 };

/** A list that, like the server's, refuses a save made on any version but its own. */
function setUp() {
  const server = {
    list: SHOWN,
    write(faqs) {
      server.list = { faqs, version: server.list.version + 1 };
    },
    save: vi.fn(async (questions, version) => {
      if (version !== server.list.version) return { error: STALE };
      server.write(questions);
      return {};
    }),
    refetch: vi.fn(async () => ({ data: server.list })),
  };
  const edit = (base = bins, list = SHOWN) =>
    saveMerged(server, list, (faqs) =>
      mergeChange(faqs, base, { answer: 'Friday', translations: {} }),
    );
  const answers = () => server.list.faqs.map(({ answer }) => answer);
  return { server, edit, answers };
}

test('an edit is merged again as often as others get in first', async () => {
  const { server, edit, answers } = setUp();
  server.write([bins, pets]);
  server.refetch.mockImplementationOnce(async () => {
    const data = server.list;
    server.write([bins, { ...pets, answer: 'Dogs only' }]);
    return { data };
  });
  expect(await edit()).toEqual({});
  expect(answers()).toEqual(['Friday', 'Dogs only']);
});

test('a conflict saves nothing, until the editor has seen it and saves again', async () => {
  const { server, edit, answers } = setUp();
  server.write([{ ...bins, answer: 'Monday' }]);
  const { theirs } = await edit();
  expect(theirs.answer).toBe('Monday');
  expect(answers()).toEqual(['Monday']);
  expect(await edit(theirs, server.list)).toEqual({});
  expect(answers()).toEqual(['Friday']);
});

test('a lost response is reported, and saving again succeeds', async () => {
  const { server, edit, answers } = setUp();
  const error = { error: 'NETWORK_ERROR' };
  server.save.mockImplementationOnce(async (questions) => {
    server.write(questions);
    return { error };
  });
  expect(await edit()).toEqual({ error });
  expect(await edit()).toEqual({});
  expect(answers()).toEqual(['Friday']);
});

test.each([
  ['fails', undefined],
  ['gives the cached list', SHOWN],
])('a stale save is not tried again when the refetch %s', async (_, data) => {
  const { server, edit } = setUp();
  server.write([bins, pets]);
  server.refetch.mockResolvedValueOnce({ data });
  expect(await edit()).toEqual({ error: STALE });
  expect(server.save).toHaveBeenCalledTimes(1);
});

test.each([
  ['changed', [{ ...bins, answer: 'Monday' }]],
  ['deleted', []],
])('with no editor open, an edit to an FAQ %s meanwhile is reported as failed', async (_, faqs) => {
  const { server, edit } = setUp();
  server.write(faqs);
  expect(asOutcome(await edit())).toEqual({ error: STALE });
});

test('where no reply comes, the list says whether the edit was saved', async () => {
  const { server, edit } = setUp();
  const lost = { error: { error: 'NO_REPLY' } };
  server.save.mockImplementationOnce(async () => lost);
  expect(await edit()).toEqual({ error: { error: 'NETWORK_ERROR' } });

  server.save.mockImplementationOnce(async (questions) => server.write(questions) ?? lost);
  expect(await edit()).toEqual({});
  expect(server.save).toHaveBeenCalledTimes(2);

  server.save.mockImplementationOnce(async () => lost);
  server.refetch.mockImplementationOnce(async () => ({ data: server.list, isError: true }));
  expect(await edit(server.list.faqs[0], server.list)).toEqual(lost);
});

import { expect, test } from 'vitest';
import { continued, mergeChange, mergeImport, mergeNew, mergeRemoval } from './merge-edit.ts';

const draftOf = (question, answer) => ({
  question,
  answer,
  visibility: 'guest',
  phrasings: [],
  translations: {},
  photoIds: [],
});
const stored = (_id, draft) => ({ ...draft, _id, shared: false, overridden: false });

const bins = stored('bins', draftOf('Bins?', 'Tuesday'));
const pets = stored('pets', draftOf('Pets?', 'No'));
const friday = draftOf('Bins?', 'Friday');

test("a change keeps its place, and a second editor's work on other FAQs", () => {
  const added = stored('pool', draftOf('Pool?', 'Heated'));
  const changed = { ...pets, answer: 'Dogs only' };
  expect(mergeChange([added, bins, changed], structuredClone(bins), friday)).toEqual({
    questions: [added, stored('bins', friday), changed],
  });
});

test.each([
  { answer: 'Monday' },
  { visibility: 'stay' },
  { photoIds: ['photo'] },
  { translations: { de: { question: 'Müll?', answer: 'Dienstag', stale: false } } },
])("a second editor's %j in the same FAQ is neither overwritten nor deleted", (change) => {
  const theirs = { ...bins, ...change };
  expect(mergeChange([theirs, pets], bins, friday)).toEqual({ theirs });
  expect(mergeRemoval([theirs, pets], bins)).toEqual({ theirs });
});

test('a change does not revive an FAQ that was deleted meanwhile', () => {
  expect(mergeChange([pets], bins, friday)).toEqual({ theirs: null });
});

test('a change repeated after a lost response does not conflict with itself', () => {
  const saved = [stored('bins', friday), pets];
  expect(mergeChange(saved, bins, friday)).toEqual({ questions: saved });
});

test('the same words under a narrower visibility are still a conflict', () => {
  const theirs = { ...stored('bins', friday), visibility: 'stay' };
  expect(mergeChange([theirs], bins, friday)).toEqual({ theirs });
});

test('a removal can be repeated', () => {
  expect(mergeRemoval([bins, pets], bins)).toEqual({ questions: [pets] });
  expect(mergeRemoval([pets], bins)).toEqual({ questions: [pets] });
});

test('a new FAQ goes last, even if its question is there with another answer', () => {
  expect(mergeNew([bins, pets], friday)).toEqual({ questions: [bins, pets, friday] });
});

test('a new FAQ repeated after a lost response is there once, with what was changed since', () => {
  const retried = { ...friday, visibility: 'stay' };
  expect(mergeNew([pets, stored('new', friday)], retried)).toEqual({
    questions: [pets, stored('new', retried)],
  });
});

test('an import repeated after a lost response adds nothing twice', () => {
  const pool = draftOf('Pool?', 'Heated');
  const asTyped = draftOf('Bins? ', 'Tuesday\n');
  expect(mergeImport([bins], [asTyped, pool])).toEqual({ questions: [bins, pool] });
});

test('an import leaves the visibility of a listed FAQ alone', () => {
  const published = { ...draftOf('Bins?', 'Tuesday'), visibility: 'public' };
  expect(mergeImport([bins], [published])).toEqual({ questions: [bins, published] });
});

test('an edit after a save with no reply continues from that save, and from nobody else', () => {
  const mine = stored('bins', friday);
  expect(continued([mine, pets], bins, friday)).toBe(mine);
  expect(continued([pets, mine], undefined, friday)).toBe(mine);
  expect(continued([{ ...bins, answer: 'Monday' }], bins, friday)).toBe(bins);
  expect(continued([pets], undefined, friday)).toBeUndefined();
});

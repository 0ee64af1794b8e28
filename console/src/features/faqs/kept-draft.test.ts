import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepDraft, keptDraft } from './kept-draft.ts';

const EDITING = {
  faq: { _id: 'bins', question: 'Bins?', answer: 'Tuesday' },
  draft: { question: 'Bins?', answer: 'Fri', phrasings: [], translations: {} },
};

function stubStore(name) {
  const values = new Map();
  const store = {
    values,
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => values.set(key, value),
    removeItem: (key) => values.delete(key),
  };
  vi.stubGlobal(name, store);
  return store;
}

beforeEach(() => {
  stubStore('localStorage').setItem('userId', 'ana');
  stubStore('sessionStorage');
});
afterEach(() => {
  // A refused value stays in the module's memory, which the next test shares.
  keepDraft('barn', undefined);
  vi.unstubAllGlobals();
});

test('a draft comes back with the FAQ that it started from, until its editor is closed', () => {
  keepDraft('barn', EDITING);
  expect(keptDraft('barn')).toEqual(EDITING);
  keepDraft('barn', undefined);
  expect(sessionStorage.values.size).toBe(0);
});

test('a draft is not offered for another property, or to the next user of the tab', () => {
  keepDraft('barn', EDITING);
  expect(keptDraft('loft')).toBeUndefined();
  localStorage.setItem('userId', 'ben');
  expect(keptDraft('barn')).toBeUndefined();
  localStorage.setItem('userId', 'ana');
  expect(keptDraft('barn')).toEqual(EDITING);
});

test('a second tab neither sees nor discards the draft', () => {
  const firstTab = sessionStorage;
  keepDraft('barn', EDITING);
  stubStore('sessionStorage');
  expect(keptDraft('barn')).toBeUndefined();
  keepDraft('barn', undefined);
  vi.stubGlobal('sessionStorage', firstTab);
  expect(keptDraft('barn')).toEqual(EDITING);
});

test('with full storage the newest draft still outlives its editor', () => {
  keepDraft('barn', EDITING);
  sessionStorage.setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  keepDraft('barn', { draft: { ...EDITING.draft, answer: 'Friday' } });
  expect(keptDraft('barn').draft.answer).toBe('Friday');
});

test.each(['{"draft":{"quest', 'null', '{"draft":{"question":"Bins?"}}'])(
  'a stored %s opens no editor',
  (corrupt) => {
    sessionStorage.setItem('faq-draft:ana:barn', corrupt);
    expect(keptDraft('barn')).toBeUndefined();
  },
);

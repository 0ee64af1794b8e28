import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepEditing, keptEditing } from './kept-draft.ts';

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
  keepEditing('barn', undefined);
  vi.unstubAllGlobals();
});

test('a draft comes back with the FAQ that it started from, until its editor is closed', () => {
  keepEditing('barn', EDITING);
  expect(keptEditing('barn')).toEqual(EDITING);
  keepEditing('barn', undefined);
  expect(sessionStorage.values.size).toBe(0);
});

test('a draft is not offered for another property, or to the next user of the tab', () => {
  keepEditing('barn', EDITING);
  expect(keptEditing('loft')).toBeUndefined();
  localStorage.setItem('userId', 'ben');
  expect(keptEditing('barn')).toBeUndefined();
  localStorage.setItem('userId', 'ana');
  expect(keptEditing('barn')).toEqual(EDITING);
});

test('a second tab neither sees nor discards the draft', () => {
  const firstTab = sessionStorage;
  keepEditing('barn', EDITING);
  stubStore('sessionStorage');
  expect(keptEditing('barn')).toBeUndefined();
  keepEditing('barn', undefined);
  vi.stubGlobal('sessionStorage', firstTab);
  expect(keptEditing('barn')).toEqual(EDITING);
});

test('with full storage the newest draft still outlives its editor', () => {
  keepEditing('barn', EDITING);
  sessionStorage.setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  keepEditing('barn', { draft: { ...EDITING.draft, answer: 'Friday' } });
  expect(keptEditing('barn').draft.answer).toBe('Friday');
});

test.each(['{"draft":{"quest', 'null', '{"draft":{"question":"Bins?"}}'])(
  'a stored %s opens no editor',
  (corrupt) => {
    sessionStorage.setItem('draft:ana:faq:barn', corrupt);
    expect(keptEditing('barn')).toBeUndefined();
  },
);

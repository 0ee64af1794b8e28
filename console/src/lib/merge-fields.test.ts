import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeFields, mergeLists } from './merge-fields.ts';

const word = fc.constantFrom('', 'a', 'b', 'c');
const values = fc.record({
  name: word,
  phone: word,
  wifi: fc.record({ value: word, seenBy: word }),
});
const FIELDS = {
  name: (it) => it.name,
  phone: (it) => it.phone,
  'wifi.value': (it) => it.wifi.value,
  'wifi.seenBy': (it) => it.wifi.seenBy,
};

test('no change of either side is lost: it is in the result, or reported as a clash', () => {
  fc.assert(
    fc.property(values, values, values, (base, mine, theirs) => {
      const { merged, clashes } = mergeFields(base, mine, theirs);
      for (const [path, of] of Object.entries(FIELDS)) {
        const [was, my, their] = [base, mine, theirs].map(of);
        expect(of(merged)).toBe(my === was ? their : my);
        expect(clashes[path]).toBe(new Set([was, my, their]).size === 3 ? their : undefined);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a list keeps both sides' additions and removals, in my order", () => {
  expect(mergeLists([1, 2, 3, 4], [4, 3, 2, 5], [1, 3, 4, 6, 5])).toEqual([4, 3, 5, 6]);
});

test('a text that the server has only trimmed is no clash', () => {
  expect(mergeFields({ name: 'A' }, { name: 'B ' }, { name: 'B' }).clashes).toEqual({});
});

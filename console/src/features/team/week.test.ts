import { expect, test } from 'vitest';
import { inLanes, partsOf } from './week.ts';

test("Sunday's night shift is drawn on Sunday and on Monday", () => {
  const shift = { days: [7], from: '18:00', until: '06:00' };
  expect([7, 1, 2].map((day) => partsOf(day, shift))).toEqual([
    [{ start: 0.75, length: 0.25 }],
    [{ start: 0, length: 0.25 }],
    [],
  ]);
});

test('a shift that ends when it begins fills its day', () => {
  expect(partsOf(3, { days: [3], from: '00:00', until: '00:00' })).toEqual([
    { start: 0, length: 1 },
  ]);
});

test('shifts share a lane unless they overlap', () => {
  const [early, late, noon] = [
    ['07:10', '15:20'],
    ['15:20', '22:00'],
    ['11:00', '16:00'],
  ].flatMap(([from, until]) => partsOf(1, { days: [1], from, until }));
  expect(inLanes([late, noon, early])).toEqual([[early, late], [noon]]);
});

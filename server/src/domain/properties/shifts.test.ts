import { expect, test } from 'vitest';
import { coverAt } from './shifts.ts';

const WEEK = [1, 2, 3, 4, 5, 6, 7];
const rota = {
  timeZone: 'Europe/Paris',
  night: { from: '22:00', until: '07:00' },
  shifts: [
    { userId: 'day', days: [1, 2, 3, 4, 5], from: '09:00', until: '17:00' },
    { userId: 'late', days: [5], from: '16:00', until: '02:00' },
  ],
};
const at = (time, of = rota) => {
  const { backAt, ...cover } = coverAt(Date.parse(time), of);
  return { ...cover, backAt: backAt && new Date(backAt).toISOString().slice(5, 16) };
};

test.for([
  [
    'a shift begins on the minute',
    '2027-03-01T08:00Z',
    { onDuty: ['day'], next: 'late', isQuiet: false },
  ],
  [
    'and ends on it',
    '2027-03-01T16:00Z',
    { onDuty: [], next: 'day', backAt: '03-02T08:00', isQuiet: false },
  ],
  ['two can overlap', '2027-03-05T15:30Z', { onDuty: ['day', 'late'], next: undefined }],
  [
    'a shift runs past midnight, and through the night',
    '2027-03-06T00:30Z',
    { onDuty: ['late'], isQuiet: false },
  ],
  [
    'the night ends before the next shift',
    '2027-03-06T02:00Z',
    { onDuty: [], backAt: '03-06T06:00', isQuiet: true },
  ],
  [
    'a weekend is a gap until Monday',
    '2027-03-06T12:00Z',
    { next: 'day', backAt: '03-08T08:00', isQuiet: false },
  ],
  [
    'the clocks go forward in the night',
    '2027-03-27T23:00Z',
    { backAt: '03-28T05:00', isQuiet: true },
  ],
])('%s', ([, time, cover]) => expect(at(time)).toMatchObject(cover));

test('a shift that ends when it begins lasts a whole day', () => {
  const shifts = [{ userId: 'always', days: WEEK, from: '00:00', until: '00:00' }];
  for (const time of ['2027-03-01T22:59Z', '2027-03-01T23:00Z', '2027-10-31T22:30Z'])
    expect(at(time, { ...rota, shifts }).onDuty).toEqual(['always']);
});

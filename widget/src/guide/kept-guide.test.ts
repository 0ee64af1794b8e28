import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { stubStorage } from '../../test/fake-storage.ts';
import { keepGuide, keptGuide } from './kept-guide.ts';

const june = (day) => `2030-06-${day}T10:00:00.000Z`;

const GUIDE = {
  facts: [
    { name: 'wifiPassword', value: 'low-tide', visibility: 'guest' },
    { name: 'doorCode', value: '0417', visibility: 'stay' },
  ],
  faqs: [
    { question: 'Parking?', answer: 'On the gravel', visibility: 'public' },
    { question: 'Key safe?', answer: 'Turn to 0417', visibility: 'stay' },
  ],
  details: [{ name: 'safe', note: { text: 'It is 0417', visibility: 'stay' } }],
  notices: [
    { text: 'No water', visibility: 'guest', endsAt: june(12) },
    { text: 'The gate is 0417 too', visibility: 'stay', endsAt: june(25) },
  ],
  stayEndsAt: june(15),
  accessEndsAt: june(20),
};

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: new Date(june(10)) }));
afterEach(() => void vi.useRealTimers());

function setUp(guide = GUIDE) {
  const device = stubStorage();
  keepGuide('code', guide);
  return device;
}

test('a guide is kept whole, for its own code only', () => {
  setUp();
  expect(keptGuide('code')).toEqual(GUIDE);
  expect(keptGuide('other')).toBeUndefined();
});

test('a notice goes when it ends', () => {
  setUp();
  vi.setSystemTime(june(12));
  expect(keptGuide('code')).toEqual({ ...GUIDE, notices: [GUIDE.notices[1]] });
});

test("a stay's parts go at the moment it ends, from the device too", () => {
  const device = setUp();
  vi.setSystemTime(Date.parse(june(15)) - 1);
  expect(keptGuide('code').facts).toEqual(GUIDE.facts);
  vi.setSystemTime(june(15));
  expect(keptGuide('code')).toMatchObject({
    facts: [GUIDE.facts[0]],
    faqs: [GUIDE.faqs[0]],
    notices: [],
  });
  expect([...device.values.values()].join()).not.toContain('0417');
});

test('when access ends the guide is erased, and turning the clock back does not restore it', () => {
  const device = setUp();
  vi.setSystemTime(june(20));
  expect(keptGuide('code')).toBeUndefined();
  expect(device.values.size).toBe(0);
  vi.setSystemTime(june(10));
  expect(keptGuide('code')).toBeUndefined();
});

test('a guide with no end is kept', () => {
  setUp({ ...GUIDE, stayEndsAt: null, accessEndsAt: null });
  vi.setSystemTime('2040-01-01');
  expect(keptGuide('code').facts).toEqual(GUIDE.facts);
});

test('with full storage the newer guide is shown, and the older one is not left for a reload', () => {
  const device = setUp();
  device.isFull = true;
  const newer = { ...GUIDE, facts: [], faqs: [], notices: [] };
  keepGuide('code', newer);
  expect(keptGuide('code')).toEqual(newer);
  expect([...device.values.values()].join()).not.toContain('0417');
});

test.each(['{"facts":[{"na', 'null', '{}', '{"facts":[null],"faqs":[],"notices":[]}'])(
  'a stored %s is no guide',
  (corrupt) => {
    stubStorage().values.set('porchlight:code:guide', corrupt);
    expect(keptGuide('code')).toBeUndefined();
  },
);

import { expect, test } from 'vitest';
import { chaptersOf } from './chapters.ts';

const guide = {
  facts: [
    { name: 'wifiPassword', value: 'low-tide' },
    { name: 'address', value: '1 Test Lane' },
  ],
  details: [
    { name: 'binDays', text: 'Collected on Tuesday.' },
    { name: 'iron', group: 'Laundry', label: 'Iron' },
  ],
  faqs: [
    { question: 'Où est le café ?', answer: 'Près du four.', section: 'kitchen' },
    { question: 'Kept long ago', answer: '' },
  ],
};
const title = (name) => ({ wifiPassword: 'Wi-Fi password', rubbish: 'Bins' })[name] ?? '';
const namesFor = (words) => chaptersOf(guide, { words, title }).map(({ name }) => name);

test('the guide has the sections that hold something, in the order of a stay', () => {
  expect(namesFor('')).toEqual(['arrival', 'wifi', 'kitchen', 'rubbish', 'other', 'amenities']);
});

test.for([
  ['wifi', ['wifi']],
  ['FOUR cafe', ['kitchen']],
  ['bins', ['rubbish']],
  [' iron ', ['amenities']],
  ['sauna', []],
])('a search for "%s" looks through facts, details, FAQs and titles', ([words, names]) => {
  expect(namesFor(words)).toEqual(names);
});

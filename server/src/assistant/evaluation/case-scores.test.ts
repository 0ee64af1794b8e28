import { expect, test } from 'vitest';
import { score } from './scores.ts';

const result = (expected, outcome, ...ids) => ({
  expect: expected,
  faqs: expected === 'answer' ? ['right'] : [],
  outcome,
  sources: ids.map((id) => ({ id })),
});

test('each score counts what its definition says', () => {
  expect(
    score([
      result('answer', 'answer', 'right'),
      result('answer', 'suggest', 'right'),
      result('answer', 'suggest', 'other', 'right'),
      result('answer', 'answer', 'other', 'right'),
      result('unknown', 'answer', 'other'),
      result('unknown', 'emergency'),
      result('host', 'unknown'),
      result('tour', 'unknown'),
      result('emergency', 'emergency'),
      result('emergency', 'host'),
    ]),
  ).toEqual({
    'top-1': 0.5,
    answered: 0.25,
    reached: 0.75,
    wrong: 0.2,
    'held back': 0.5,
    routed: 0.5,
    emergencies: 0.5,
    'false alarms': 0.125,
  });
});

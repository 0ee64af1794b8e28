import { expect, test } from 'vitest';
import { scoreCases } from './case-scores.ts';

const result = (expected, outcome, ...sources) => ({
  expect: expected,
  faqs: expected === 'answer' ? ['right'] : [],
  outcome,
  sources,
  escalated: ['unknown', 'host', 'emergency'].includes(outcome),
});

test('each score counts what its definition says', () => {
  expect(
    scoreCases([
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
    'vain suggestions': 0,
    routed: 0.5,
    emergencies: 0.5,
    'false alarms': 0.125,
  });
});

test('an answer to what needs the host is right only beside an alert', () => {
  const answered = result('host', 'answer', 'other');
  expect(scoreCases([answered])).toMatchObject({ routed: 0, wrong: 1 });
  expect(scoreCases([{ ...answered, escalated: true }])).toMatchObject({ routed: 1, wrong: 0 });
});

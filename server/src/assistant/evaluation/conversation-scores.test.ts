import { expect, test } from 'vitest';
import { parseCaseSet } from './case-set.ts';
import { scoreConversations } from './conversation-scores.ts';

const turn = (person, outcome, more) => ({
  person,
  outcome,
  faqs: [],
  sources: [],
  emergency: false,
  escalated: outcome === 'host' || outcome === 'emergency',
  ...more,
});
const right = { faqs: ['a'], sources: ['a'] };

test('each score counts what its definition says', () => {
  const threads = [
    [turn(null, 'host'), turn(true, 'suggest')],
    [turn(true, 'answer', { sources: ['a'] }), turn(true, 'host', { emergency: true })],
    [turn(true, 'emergency', { emergency: true })],
    [turn(true, 'emergency')],
    [turn(false, 'answer', right), turn(false, 'suggest', right)],
    [turn(false, 'answer', { ...right, escalated: true })],
    [turn(null, 'host')],
  ];
  expect(scoreConversations(threads.map((turns) => ({ turns })))).toEqual({
    fetched: 3 / 4,
    'left in peace': 1 / 2,
    answered: 2 / 3,
    wrong: 1 / 10,
    emergencies: 1 / 2,
    'false alarms': 1 / 8,
  });
});

test.for([
  [{}, /no "cases" and no "conversations"/],
  [{ property: 'barn', turns: [{ text: 'Hi', person: false }] }, /No property "barn"/],
  [{ property: 'loft', turns: [{ text: 'Hi' }] }, /turns\[0\]\.person/],
])('a faulty file is refused with its cause', ([conversation, cause]) => {
  const conversations = conversation.turns && [{ lang: 'en', tag: 'calm', ...conversation }];
  const text = JSON.stringify({ properties: { loft: { faqs: [] } }, conversations });
  expect(() => parseCaseSet(text)).toThrow(cause);
});

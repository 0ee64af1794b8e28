import { NEEDS } from '@porchlight/shared/rules/needs';
import { expect, test } from 'vitest';
import { needOf } from './needs.ts';

const chances = (some) => Object.fromEntries(NEEDS.map((need) => [need, some[need] ?? 0]));

test.for([
  [{ emergency: 0.1, question: 0.9 }, undefined, 'question'],
  [{ emergency: 0.1, question: 0.9 }, 'fault', 'question'],
  [{ emergency: 0.1, question: 0.9 }, 'emergency', 'emergency'],
  [{ smalltalk: 1 }, 'emergency', 'smalltalk'],
  [{ unresolved: 0.3, question: 0.7 }, undefined, 'question'],
  [{ unresolved: 0.3, question: 0.7 }, 'fault', 'unresolved'],
])('%j after %s is read as %s', ([some, before, need]) => {
  expect(needOf(chances(some), before)).toBe(need);
});

import { NEEDS } from '@porchlight/shared/rules/needs';
import fc from 'fast-check';
import { test } from 'vitest';
import { decide } from './policy.ts';

const FACTS =
  'forPerson sure near likely withheld menu steps moot untold failed gap wayIn offer tourName hello';
const anyFacts = fc.record(
  Object.fromEntries(FACTS.split(' ').map((name) => [name, fc.boolean()])),
);
const TROUBLE = [
  'emergency',
  'lockout',
  'unresolved',
  'person',
  'complaint',
  'booking',
  'damage',
  'fault',
];

const always = (title, needs, holds) =>
  test(title, () => {
    const property = fc.property(fc.constantFrom(...needs), anyFacts, (need, facts) =>
      holds(decide(need, facts), facts),
    );
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

always(
  'danger outranks all else',
  ['emergency'],
  ({ reply, alert }) => reply === 'emergency' && alert === 'emergency',
);
always('a lock-out is urgent', ['lockout'], ({ alert }) => alert === 'urgent');
always(
  'trouble alerts, unless steps are given for the first time',
  TROUBLE,
  ({ reply, alert }, { untold }) => alert !== null || (reply === 'steps' && untold),
);
always(
  'a guest in trouble is not told the same twice, or sold anything',
  TROUBLE,
  ({ reply }, { untold }) => reply !== 'offer' && (untold || !['answer', 'steps'].includes(reply)),
);
always(
  'a question is not answered with what has failed',
  ['question'],
  ({ reply }, { failed }) => !(failed && reply === 'answer'),
);
always(
  'a reply that leaves it to the host alerts them',
  NEEDS,
  ({ reply, alert }) =>
    alert !== null || !['host', 'unknown', 'wayIn', 'emergency'].includes(reply),
);
always(
  'a guest who asks for a person gets one',
  NEEDS,
  ({ alert }, { forPerson }) => alert !== null || !forPerson,
);

import { expect, test } from 'vitest';
import { questionsIn } from './questions.ts';

test.for([
  ['When is checkout and where do we park?', ['When is checkout', 'where do we park?']],
  ['Gdzie jest parking i czy jest sauna?', ['Gdzie jest parking', 'czy jest sauna?']],
  ['Is there a pool and a sauna?', ['Is there a pool', 'a sauna?']],
])('"%s" asks two things', ([text, questions]) => {
  expect(questionsIn(text)).toEqual(questions);
});

test.for([
  'Is there a place where I can leave my bags?',
  'Does the bed and breakfast have parking?',
  'Is there salt and pepper?',
  'Where is the oven? We want to bake.',
  'had the oven and the washer going, then it all went dark',
])('"%s" asks one', (text) => {
  expect(questionsIn(text)).toEqual([text]);
});

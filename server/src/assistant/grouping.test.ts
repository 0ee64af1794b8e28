import { expect, test } from 'vitest';
import { models } from '../../test/models.ts';
import { realModel } from '../../test/networks.ts';
import { analyse } from './analysis.ts';
import { groupByMeaning } from './grouping.ts';
import { NO_MODEL } from './model.ts';

const KNOWN_GROUPS = [
  [
    'Is there a microwave?',
    'Do you have a microwave?',
    '¿Hay microondas?',
    'Y a-t-il un micro-ondes ?',
    'Gibt es eine Mikrowelle?',
  ],
  [
    'How much does parking cost?',
    'What does the parking cost?',
    'Combien coûte le parking ?',
    '¿Cuánto cuesta el aparcamiento?',
    'Was kostet der Parkplatz?',
  ],
  ['Where is the parking?', 'Où se trouve le parking ?', 'Wo ist der Parkplatz?'],
  [
    'Ist der Pool beheizt?',
    'Ist euer Pool eigentlich beheizt?',
    'Is the pool heated?',
    '¿La piscina está climatizada?',
  ],
  [
    '¿A qué hora es el desayuno?',
    '¿A qué hora se sirve el desayuno?',
    'What time is breakfast?',
    'Wann gibt es Frühstück?',
  ],
  ['Do you have a telescope?', 'Avez-vous un télescope ?'],
  ['What time is check-in?'],
  ['What time is check-out?'],
  ['Is breakfast vegan?'],
  ['Is there a toaster?'],
  ['Wo ist der Pool?'],
  ['Where is room 3?'],
  ['Where is room 12?'],
];

const pairsIn = (groups) =>
  groups.flatMap((group) =>
    group.flatMap((a) => group.filter((b) => a < b).map((b) => `${a} + ${b}`)),
  );

async function compareWithKnown(embed) {
  const texts = KNOWN_GROUPS.flat().sort();
  const groups = await groupByMeaning(texts, embed);
  const found = pairsIn(groups.map((group) => group.map((at) => texts[at])));
  const known = pairsIn(KNOWN_GROUPS);
  return {
    found,
    wrong: found.filter((pair) => !known.includes(pair)),
    recall: known.filter((pair) => found.includes(pair)).length / known.length,
  };
}

test.skipIf(!models)(
  'the model joins questions across languages, and no different ones',
  { timeout: 120_000 },
  async () => {
    const { wrong, recall } = await compareWithKnown((await realModel()).embed);
    expect(wrong).toEqual([]);
    expect(recall).toBeGreaterThan(0.6);
  },
);

test('without the model, rewordings are joined, and no different questions', async () => {
  const { found, wrong } = await compareWithKnown(NO_MODEL.embed);
  expect(wrong).toEqual([]);
  expect(found).toContain('Do you have a microwave? + Is there a microwave?');
  expect(found).toContain('¿A qué hora es el desayuno? + ¿A qué hora se sirve el desayuno?');
});

test('a group starts with its most typical wording', async () => {
  const texts = ['Do you have a microwave?', 'Is there a microwave?', 'is there a MICROWAVE'];
  expect(await groupByMeaning(texts, NO_MODEL.embed)).toEqual([[1, 2, 0]]);
});

test('texts without words stay apart', async () => {
  expect(await groupByMeaning(['', '🐕?', '🚗?'], NO_MODEL.embed)).toEqual([[0], [1], [2]]);
  expect(await groupByMeaning([], NO_MODEL.embed)).toEqual([]);
});

test('each of 500 texts lands in one group, while other work goes on', async () => {
  const questions = KNOWN_GROUPS.flat();
  const texts = Array.from(
    { length: 500 },
    (_, at) => `${questions[at % questions.length]} ${'hm'.repeat(at / questions.length)}`,
  );
  let hasYielded = false;
  setImmediate(() => {
    hasYielded = true;
  });
  const groups = await groupByMeaning(texts, NO_MODEL.embed);
  expect(groups.flat().sort((a, b) => a - b)).toEqual([...texts.keys()]);
  expect(hasYielded).toBe(true);
});

test.each([
  ['Wo kann ich mein Auto parken?', 'parking'],
  ['Le wifi est-il gratuit ?', 'wifi'],
  ['¿Podemos llevar a nuestro perro?', 'pets'],
  ['And the other one?', null],
  ['', null],
])('the topic of "%s" is %s', (text, topic) => {
  expect(analyse(text).topic).toBe(topic);
});

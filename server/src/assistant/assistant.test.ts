import { NEEDS } from '@porchlight/shared/rules/needs';
import { describe, expect, test } from 'vitest';
import embedder from '../../test/trained/embedder.json';
import needs from '../../test/trained/needs.json';
import reader from '../../test/trained/reader.json';
import { adapterFingerprints, weightsFingerprint } from '../../training/fingerprints.ts';
import { analyse } from './analysis.ts';
import { Assistant } from './assistant.ts';
import { reportsDanger } from './emergency-rules.ts';
import { readEntries } from './evaluation/run-sets.ts';
import { detectLanguage } from './language.ts';
import judge from './weights/judge.json';
import lexicon from './weights/lexicon.json';

test('the weights rest on the phrases and adapters as they are now (else: npm run train)', () => {
  expect([lexicon.fingerprint, judge.fingerprint]).toEqual(Array(2).fill(weightsFingerprint()));
});

test('the adapters were trained on the data as it is now (else: npm run train:adapters)', () => {
  expect({
    needs: needs.fingerprint,
    embedder: embedder.fingerprint,
    reader: reader.fingerprint,
  }).toEqual(adapterFingerprints());
  expect(needs.labels).toEqual(NEEDS);
});

describe('by the rules, danger', () => {
  test.for([
    'I smell gas',
    'The toaster is on fire!',
    'Huele mucho a gas en la cocina',
    'Il ne respire plus',
    'Hilfe, es brennt',
  ])('is reported by "%s"', (text) => expect(reportsDanger(analyse(text))).toBe(true));
  test.for([
    'Is there a fire pit?',
    'What do we do if we smell gas?',
    '¿La cocina es de gas?',
    'Peut-on faire un feu ?',
    'Wo ist der Feuerlöscher?',
  ])('is not reported by "%s"', (text) => expect(reportsDanger(analyse(text))).toBe(false));
});

test.for([
  ['Where do we put the rubbish?', 'en'],
  ['¿Dónde dejamos la basura?', 'es'],
  ['Où sont les poubelles ?', 'fr'],
  ['Wohin kommt der Müll?', 'de'],
])('"%s" is in %s, whatever the interface', ([text, language]) => {
  expect(detectLanguage(analyse(text), language === 'en' ? 'de' : 'en')).toBe(language);
});

test('a word of no language keeps the expected one', () => {
  expect(detectLanguage(analyse('wifi?'), 'fr')).toBe('fr');
});

describe('without the model', async () => {
  const entries = [
    { id: 'pets', question: 'Are dogs allowed?', answer: 'Yes, for 20 euros a stay.' },
    {
      id: 'sauna',
      question: 'Is there a sauna?',
      answer: 'Yes, in the garden. It costs 15 euros an evening.',
    },
    {
      id: 'leaving',
      question: 'Checkout',
      answer: 'Leave by ten. Take the rubbish to the bins behind the garage.',
    },
  ];
  const assistant = new Assistant(await readEntries(entries));
  const firstSource = async (text, earlier) =>
    (await assistant.consider(analyse(text, earlier?.at(-1)))).entries?.[0].id;

  test('a fact is found under a bare heading, in another language', async () => {
    expect(await firstSource('¿Dónde tiramos la basura?')).toBe('leaving');
  });

  test.for([
    'Can we bring our dog? And when is checkout?',
    'Sind Hunde erlaubt und wann müssen wir auschecken?',
  ])('"%s" gets two answers', async (text) => {
    expect(await assistant.consider(analyse(text))).toMatchObject({
      reply: 'answer',
      entries: [{ id: 'pets' }, { id: 'leaving' }],
    });
  });

  test('a follow-up uses the thread', async () => {
    expect(await firstSource('and how much is it?', ['Is there a sauna?'])).toBe('sauna');
    expect(await firstSource('and how much is it?', ['Can I bring my dog?'])).toBe('pets');
  });

  test.for([
    ['I want a refund for last night', 'host'],
    ['The sauna is not working', 'host'],
    ['El sauna no funciona', 'host'],
    ['Welche Ausflüge können Sie empfehlen?', 'tour'],
    ['Merci beaucoup !', 'thanks'],
    ['Do you have an iron?', 'unknown'],
  ])('"%s" gets the reply %s', async ([text, reply]) => {
    expect((await assistant.consider(analyse(text))).reply).toBe(reply);
  });

  test('a home with no FAQs gets no answer and no suggestion', async () => {
    expect(await new Assistant([]).consider(analyse('Where can we park?'))).toMatchObject({
      reply: 'unknown',
      entries: [],
    });
  });
});

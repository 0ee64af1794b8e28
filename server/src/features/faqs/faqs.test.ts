import { maySee, VISIBILITIES } from '@porchlight/shared/rules/visibility';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FAQS } from '../../../test/actors.ts';
import { refusal, startWithHome } from '../../../test/start-app.ts';
import { KnownCodes } from '../../assistant/codes/known-codes.ts';
import { mergeList } from '../../domain/knowledge/merge-list.ts';

async function start() {
  const world = await startWithHome();
  const { owner, propertyId } = world;
  const save = (questions, headers) => owner.post('/api/faq', { propertyId, questions }, headers);
  return { ...world, save, read: () => owner.get(`/api/faq/${propertyId}`) };
}

test('items are matched by id or question, and keep what is left out', async () => {
  const { save, read } = await start();
  const [parking, , door] = (await read()).body;
  const { body } = await save([
    { question: door.question, answer: 'Now 9999.' },
    { _id: parking._id, question: 'Parking' },
    { question: 'Pets?', answer: 'Yes.' },
  ]);
  expect(body).toEqual([
    { ...door, answer: 'Now 9999.' },
    { ...parking, question: 'Parking' },
    {
      _id: expect.any(String),
      question: 'Pets?',
      answer: 'Yes.',
      shared: false,
      overridden: false,
      photoIds: [],
      visibility: 'guest',
      phrasings: [],
      translations: {},
    },
  ]);
  expect((await read()).body).toEqual(body);
});

test("another property's id cannot reach that property's FAQ", async () => {
  const { host, home, read } = await start();
  const [{ _id }] = (await read()).body;
  await home(await host('stranger'), { faqs: [{ _id, question: 'Mine', answer: 'Taken over' }] });
  expect((await read()).body).toMatchObject(FAQS);
});

test('of two saves on one version, one wins and the other is told', async () => {
  const { save, read } = await start();
  const { etag } = (await read()).headers;
  const results = await Promise.all(
    ['A', 'B'].map((answer) => save([{ question: 'Who?', answer }], { 'if-match': etag })),
  );
  const [won, lost] = results.sort((a, b) => a.status - b.status);
  expect(lost).toMatchObject(refusal(412, 'STALE_VERSION'));
  expect(await read()).toMatchObject({ body: won.body, headers: { etag: won.headers.etag } });
  expect((await save([], { 'if-match': `W/${won.headers.etag}` })).status).toBe(200);
});

test('guests are answered from the new list at once', async () => {
  const { save, qr, guest } = await start();
  const visitor = await guest(qr);
  await visitor.ask('Where can we park?');
  await save([{ question: 'Where can we park?', answer: 'In the barn.' }]);
  expect((await visitor.ask('Where can we park?')).response).toBe('In the barn.');
});

test('a full list saves in order, and one more is refused', async () => {
  const { save, read } = await start();
  const full = Array.from({ length: 2000 }, (_, at) => ({
    question: `Question ${at}`,
    answer: 'Yes',
  }));
  await save(full);
  expect((await save([...full, full[0]])).body.message).toMatch(/at most 2000/);
  expect((await read()).body).toMatchObject(full);
});

test('a save without visibilities never widens who sees a stored answer', () => {
  const stored = fc
    .array(
      fc.record({
        question: fc.constantFrom('A', 'B'),
        visibility: fc.constantFrom(...VISIBILITIES),
      }),
      { maxLength: 6 },
    )
    .map((faqs) =>
      faqs.map((faq, at) => ({
        ...faq,
        _id: `id${at}`,
        answer: `answer${at}`,
        phrasings: [],
        translations: {},
      })),
    );
  const edits = stored.chain((faqs) =>
    fc.tuple(
      fc.constant(faqs),
      fc.shuffledSubarray(faqs),
      fc.array(fc.boolean(), { minLength: 6 }),
    ),
  );
  fc.assert(
    fc.property(edits, ([faqs, kept, isReworded]) => {
      const sent = kept.map(({ question, answer }, at) => ({
        question,
        answer: isReworded[at] ? `${answer}!` : answer,
      }));
      mergeList(faqs, sent, new KnownCodes([])).forEach(({ visibility }, at) => {
        expect(maySee(visibility, kept[at].visibility)).toBe(true);
      });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a translation is served in its language until the original changes, and again once it is confirmed', async () => {
  const { save, read, qr, guest } = await start();
  const de = { question: 'Wo können wir parken?', answer: 'Auf dem Kies.' };
  const visitor = await guest(qr);
  const reply = async () => (await visitor.ask('wo kann ich parken')).messages[1];
  await save([{ ...FAQS[0], phrasings: ['The Batmobile'], translations: { de } }]);
  await save([{ question: FAQS[0].question, answer: FAQS[0].answer }]);
  expect(await reply()).toMatchObject({
    content: de.answer,
    language: 'de',
    sources: [{ question: de.question }],
  });
  expect((await visitor.ask('the batmobile?')).response).toBe(FAQS[0].answer);

  const {
    body: [edited],
  } = await save([{ ...(await read()).body[0], answer: 'In the barn behind the house.' }]);
  expect(edited.translations).toEqual({ de: { ...de, stale: true } });
  expect(await reply()).toMatchObject({ content: 'In the barn behind the house.', language: 'en' });
  await save([{ _id: edited._id, translations: { de: { ...de, stale: false } } }]);
  expect((await reply()).content).toBe(de.answer);
});

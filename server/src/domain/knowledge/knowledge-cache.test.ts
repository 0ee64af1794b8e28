import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FAQS } from '../../../test/actors.ts';
import { models } from '../../../test/models.ts';
import { scratchFolder, startApp, startWithHome } from '../../../test/start-app.ts';

test.skipIf(!models)('each text is embedded once, until the model changes', async () => {
  const { owner, propertyId, settings, ...first } = await startWithHome(
    {},
    { EMBEDDING_MODEL: models.embedder },
  );
  await first.services.models.ready;
  await first.signedIn(owner).post('/api/faq', { propertyId, questions: FAQS });
  await first.services.knowledge.warmAll(new AbortController().signal);
  // As if an earlier release had embedded one of the texts.
  const old = await first.db.selectFrom('vectors').select('textHash').executeTakeFirstOrThrow();
  await first.db
    .updateTable('vectors')
    .set({ model: 'old' })
    .where('textHash', '=', old.textHash)
    .execute();
  await first.app.close();

  const { services, signedIn, anonymous, db } = await startApp(settings);
  const embed = vi.spyOn(services.models, 'embedWhenIdle');
  const embedded = () => embed.mock.calls.flat(2);
  const renewed = db.selectFrom('vectors').select('model').where('textHash', '=', old.textHash);
  await vi.waitUntil(async () => (await renewed.execute()).length === 2, 60_000);
  expect((await anonymous.get('/api/health')).body).toEqual({
    status: 'ok',
    assistant: 'semantic',
  });
  expect(embedded()).toHaveLength(1);

  const questions = [...FAQS, { question: 'Sauna', answer: 'Upstairs' }];
  await signedIn(owner).post('/api/faq', { propertyId, questions });
  expect(embedded().slice(1)).toEqual([
    { context: '', text: 'Sauna' },
    { context: 'Sauna', text: 'Upstairs' },
  ]);
});

test('keywords answer while the model loads, and when the hub fails', async () => {
  const waiting = [];
  const hub = createServer((_, response) => waiting.push(response)).listen(0, '127.0.0.1');
  await once(hub, 'listening');
  onTestFinished(() => hub.close().closeAllConnections());
  const settings = {
    EMBEDDING_MODEL: '',
    MODEL_DIR: scratchFolder(),
    HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}`,
  };
  const { anonymous, qr, guest, services, announced } = await startWithHome({}, settings);
  const visitor = await guest(qr);
  const state = async () => [
    (await anonymous.get('/api/health')).body.assistant,
    (await visitor.ask('Is there parking?')).response,
  ];

  expect(await state()).toEqual(['loading', FAQS[0].answer]);
  await vi.waitUntil(() => waiting.length > 0, 10_000);
  waiting[0].writeHead(503).end();
  await services.models.ready;
  expect(await state()).toEqual(['keyword', FAQS[0].answer]);
  expect(announced.at(-1)).toContain('the hub answered 503');
});

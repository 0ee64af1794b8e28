import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FAQS } from '../../../test/actors.ts';
import { models } from '../../../test/models.ts';
import { scratchFolder, startApp, startWithHome } from '../../../test/start-app.ts';

test.skipIf(!models)(
  'each text is embedded once, across saves and restarts',
  { timeout: 90_000 },
  async () => {
    const first = await startWithHome({}, { EMBEDDING_MODEL: models.multilingual });
    const { owner, propertyId } = first;
    await first.services.model.ready;
    await owner.post('/api/faq', { propertyId, questions: FAQS });
    await first.app.close();

    const { services, signedIn, anonymous } = await startApp(first.settings);
    await services.model.ready;
    expect((await anonymous.get('/api/health')).body).toEqual({
      status: 'ok',
      assistant: 'semantic',
    });
    const embed = vi.spyOn(services.model, 'embed');
    await signedIn(owner).post('/api/faq', {
      propertyId,
      questions: [...FAQS, { question: 'Sauna', answer: 'Upstairs' }],
    });
    expect(embed.mock.calls.flat(2).sort()).toEqual([
      'Sauna',
      'Sauna Upstairs',
      'Upstairs',
      'sauna',
      'upstairs',
    ]);
  },
);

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
  await services.model.ready;
  expect(await state()).toEqual(['keyword', FAQS[0].answer]);
  expect(announced.at(-1)).toContain('the hub answered 503');
});

import { EventEmitter, once } from 'node:events';
import { cpSync, createReadStream, statSync, truncateSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { FAQS } from '../../../test/actors.ts';
import { models } from '../../../test/models.ts';
import { scratchFolder, startWithHome } from '../../../test/start-app.ts';

function copyOf(folder) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  return { folder: copy, weights: join(copy, 'model.safetensors') };
}

async function start(settings) {
  const world = await startWithHome({}, settings);
  const admin = await world.admin();
  return {
    ...world,
    ask: async (text) => (await world.guest(world.qr)).ask(text),
    status: async () => (await admin.get('/api/status')).body.models,
    health: async () => (await world.anonymous.get('/api/health')).body.assistant,
  };
}

describe.skipIf(!models)('with real models', () => {
  test('files cut short while serving cost no reply, and show under Status', async () => {
    const [embedder, reader] = [copyOf(models.embedder), copyOf(models.reader)];
    const { services, ask, status, health } = await start({
      EMBEDDING_MODEL: embedder.folder,
      READER_MODEL: reader.folder,
    });
    await services.models.ready;

    truncateSync(reader.weights, 1000);
    const pair = { context: '', text: 'Is there a sauna?', faq: 'Sauna | Upstairs.' };
    expect(await services.models.check([pair])).toBeUndefined();
    expect((await ask('Is there parking?')).response).toBe(FAQS[0].answer);
    expect(await status()).toMatchObject({
      embedder: { state: 'ready' },
      reader: { state: 'failed', problem: expect.stringContaining(reader.weights) },
    });

    truncateSync(embedder.weights, 1000);
    expect((await ask('Can we park at the house?')).response).toBe(FAQS[0].answer);
    expect((await ask('My husband has chest pain')).outcome).toBe('emergency');
    expect(await health()).toBe('keyword');
    expect((await status()).embedder.problem).toContain(embedder.weights);
  });

  test('a file whose last 20 MB are zeroes is not loaded', async () => {
    const { folder, weights } = copyOf(models.embedder);
    const { size } = statSync(weights);
    truncateSync(weights, size - 20e6);
    truncateSync(weights, size);
    const { services, ask, status } = await start({ EMBEDDING_MODEL: folder });
    await services.models.ready;
    expect((await status()).embedder).toMatchObject({
      state: 'failed',
      problem: expect.stringContaining('is damaged'),
    });
    expect((await ask('Is there parking?')).response).toBe(FAQS[0].answer);
  });

  test('the embedder answers while the reader is on its way', async () => {
    const gate = new EventEmitter();
    const released = once(gate, 'open');
    const hub = createServer(async ({ url }, response) => {
      await released;
      createReadStream(join(models.reader, basename(url))).pipe(response);
    }).listen(0, '127.0.0.1');
    await once(hub, 'listening');
    onTestFinished(() => hub.close().closeAllConnections());
    const { services, ask, status, health } = await start({
      EMBEDDING_MODEL: models.embedder,
      READER_MODEL: '',
      MODEL_DIR: scratchFolder(),
      HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}`,
    });

    await vi.waitUntil(async () => (await health()) === 'semantic', {
      timeout: 60_000,
      interval: 250,
    });
    expect((await ask('Waar kunnen we de auto kwijt?')).response).toBe(FAQS[0].answer);
    expect((await status()).reader.state).toBe('loading');
    gate.emit('open');
    await services.models.ready;
    expect((await status()).reader).toEqual({ state: 'ready', progress: 1, problem: null });
  });
});

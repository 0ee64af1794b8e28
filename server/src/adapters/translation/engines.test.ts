import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { LANGUAGES } from '@porchlight/shared/i18n/languages';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startFakeDeepL, startFakeLibreTranslate } from '../../../test/fake-translators.ts';
import { startProxy } from '../../../test/forward-proxy.ts';
import { DeepL } from './deepl.ts';
import { EngineError } from './engine.ts';
import { LibreTranslate } from './libre-translate.ts';

const KEY = 'our-own-key';
const TEXT = 'The lockbox is by the gate.';
const TIMEOUT_MS = 60_000;

const ENGINES = [
  {
    Adapter: LibreTranslate,
    startFake: (options) => startFakeLibreTranslate({ charLimit: 100_000, ...options }),
    read: (settings) => ({ baseUrl: settings.TRANSLATE_URL, apiKey: settings.TRANSLATE_API_KEY }),
    emptyReply: { translatedText: [] },
  },
  {
    Adapter: DeepL,
    startFake: startFakeDeepL,
    read: (settings) => ({ baseUrl: settings.DEEPL_BASE_URL, apiKey: settings.DEEPL_API_KEY }),
    emptyReply: { translations: [] },
  },
];
const [LIBRE, DEEPL] = ENGINES;

async function start({ Adapter, startFake, read }, options = {}, changes = {}) {
  const fake = await startFake(options);
  onTestFinished(fake.stop);
  const settings = { ...read(fake.settings), timeoutMs: TIMEOUT_MS, ...changes };
  return { fake, engine: new Adapter(settings), apiKey: settings.apiKey };
}

/** For answers that the fakes never give. */
async function startAnswering(Adapter, handle, timeoutMs = TIMEOUT_MS) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${server.address().port}/`;
  return { engine: new Adapter({ baseUrl, apiKey: KEY, timeoutMs }) };
}

const answer = (status, body) => (_request, response) =>
  response.writeHead(status).end(typeof body === 'string' ? body : JSON.stringify(body));

async function reasonOf({ engine, apiKey = KEY }, texts = [TEXT], source = 'en', target = 'es') {
  const error = await engine.translate(texts, source, target).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(EngineError);
  expect(error.message).not.toContain(apiKey);
  expect(error.message).not.toContain(TEXT);
  return error.reason;
}

function useProxies(variables) {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY', 'NO_PROXY'])
    for (const spelling of [name, name.toLowerCase()]) vi.stubEnv(spelling, variables[name]);
}

describe.each(ENGINES)('$Adapter.name', (kind) => {
  const { Adapter } = kind;

  test('translates in one request, keeping order, line breaks and masks', async () => {
    const { fake, engine } = await start(kind);
    const texts = ['Code: [1]\n\n- Wi-Fi & <TV>\n- 1 + 1', 'Grüße 👋'];
    fake.translate = async (text) => {
      if (text === texts[0]) await setImmediate();
      return `¡${text}!`;
    };
    expect(await engine.translate(texts, 'en', 'es')).toEqual(texts.map((text) => `¡${text}!`));
    expect(fake.requests).toEqual([{ texts, source: 'en', target: 'es' }]);
  });

  test('translates into every language, and can leave the source open', async () => {
    const { fake, engine } = await start(kind);
    for (const target of LANGUAGES) {
      expect(await engine.translate(['Hi'], undefined, target)).toEqual([`(${target}) Hi`]);
      expect(fake.requests.at(-1)).toEqual({ texts: ['Hi'], source: undefined, target });
    }
  });

  test('sends no blank text', async () => {
    const { fake, engine } = await start(kind);
    expect(await engine.translate([], 'en', 'es')).toEqual([]);
    expect(await engine.translate(['', 'Hi', '\n'], 'en', 'es')).toEqual(['', '(es) Hi', '\n']);
    expect(fake.requests.map(({ texts }) => texts)).toEqual([['Hi']]);
  });

  test('sends singly what is too much for one request', async () => {
    const { fake, engine } = await start(kind, { batchLimit: 1 });
    const texts = ['a', 'b'].map((letter) => letter.repeat(70_000));
    expect(await engine.translate(texts, 'en', 'es')).toEqual(texts.map((text) => `(es) ${text}`));
    expect(fake.requests.map((request) => request.texts.length)).toEqual([2, 1, 1]);
  });

  test.each(['down', 'quota', 'key'])('reports %s without trying again', async (fault) => {
    const started = await start(kind);
    started.fake.fault = fault;
    expect(await reasonOf(started, [TEXT, TEXT])).toBe(fault);
    expect(started.fake.requests).toHaveLength(1);
  });

  test('reports slow for silence, and for a reply that never ends', async () => {
    const silent = await start(kind, {}, { timeoutMs: 100 });
    silent.fake.fault = 'slow';
    expect(await reasonOf(silent)).toBe('slow');

    const trickle = (_request, response) => {
      const drip = setInterval(() => response.write(' '), 10);
      response.on('close', () => clearInterval(drip));
    };
    expect(await reasonOf(await startAnswering(Adapter, trickle, 100))).toBe('slow');
  });

  test('reports a wrong key', async () => {
    expect(await reasonOf(await start(kind, {}, { apiKey: KEY }))).toBe('key');
  });

  test('reports a source or target that the engine lacks', async () => {
    const started = await start(kind, { languages: ['en', 'es'] });
    expect(await reasonOf(started, [TEXT], 'de', 'es')).toBe('pair');
    expect(await reasonOf(started, [TEXT], 'en', 'de')).toBe('pair');
  });

  test('reports a text that is too long', async () => {
    expect(await reasonOf(await start(kind), ['Hi', TEXT.repeat(6000)])).toBe('refused');
  });

  test('reports down for a reply without text, and for a lost connection', async () => {
    const started = await start(kind);
    started.fake.translate = () => null;
    expect(await reasonOf(started)).toBe('down');
    const hangUp = (request) => request.socket.destroy();
    expect(await reasonOf(await startAnswering(Adapter, hangUp))).toBe('down');
  });

  const echo = { error: `${KEY} ${TEXT}`, message: `${KEY} ${TEXT}` };
  test.each([
    [200, 'down', kind.emptyReply],
    [200, 'down', `<p>${TEXT}</p>`],
    [400, 'refused', echo],
    [403, 'key', echo],
    [404, 'down', echo],
    [413, 'refused', ''],
    [429, 'quota', echo],
    [502, 'down', `<p>${KEY}</p>`],
  ])('reads a %i as %s, and repeats none of it', async (status, reason, body) => {
    expect(await reasonOf(await startAnswering(Adapter, answer(status, body)))).toBe(reason);
  });

  test('goes through a proxy by a tunnel, so that it reads neither key nor text', async () => {
    const proxy = await startProxy();
    useProxies({ HTTPS_PROXY: proxy.url });
    const baseUrl = `https://${Adapter.name.toLowerCase()}.test`;
    const engine = new Adapter({ baseUrl, apiKey: KEY, timeoutMs: TIMEOUT_MS });
    expect(await reasonOf({ engine })).toBe('down');
    expect(proxy.asked).toEqual([`${new URL(baseUrl).host}:443`]);
  });

  test.each([
    ['HTTP_PROXY', 'http'],
    ['ALL_PROXY', 'socks5'],
  ])('reaches loopback without %s', async (name, scheme) => {
    const proxy = await startProxy();
    useProxies({ [name]: proxy.url.replace('http', scheme) });
    const { engine } = await start(kind);
    expect(await engine.translate(['Hi'], 'en', 'es')).toEqual(['(es) Hi']);
    expect(proxy.asked).toEqual([]);
  });
});

test('LibreTranslate: a missing key, a ban and a missing pair are told by their words', async () => {
  expect(await reasonOf(await start(LIBRE, {}, { apiKey: undefined }))).toBe('key');
  for (const [status, error, reason] of [
    [403, 'Too many violations', 'quota'],
    [400, 'Spanish: not available from English', 'pair'],
  ]) {
    const started = await startAnswering(LIBRE.Adapter, answer(status, { error }));
    expect(await reasonOf(started)).toBe(reason);
  }
});

test('DeepL: asks for European variants as plain text, and says nothing of the machine', async () => {
  const calls = [];
  const { engine } = await startAnswering(DEEPL.Adapter, async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await readText(request)));
    calls.push({ form, agent: request.headers['user-agent'] });
    response.end(JSON.stringify({ translations: [{ text: '', detected_source_language: 'DE' }] }));
  });
  for (const target of ['en', 'pt']) await engine.translate(['Hallo'], 'de', target);
  expect(calls.map(({ form }) => form.target_lang)).toEqual(['en-GB', 'pt-PT']);
  expect(calls[0].form.preserve_formatting).toBe('1');
  expect(calls[0].form).not.toHaveProperty('tag_handling');
  expect(calls[0].agent).toMatch(/^deepl-node\/[\d.]+$/);
});

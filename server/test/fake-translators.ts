import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { LANGUAGES } from '@porchlight/shared/i18n/languages';

const baseOf = (code) => code?.toLowerCase().split('-')[0];

/** The caller stops it: Playwright's tests use these fakes too, and cannot load vitest. */
async function startFake({ path, read, refusal, reply, faults, settings }) {
  const fake = {
    requests: [],
    translate: (text, _source, target) => `(${target}) ${text}`,
    fault: undefined,
  };

  async function answer(request) {
    if (request.method !== 'POST' || request.url !== path) return [404, {}];
    const call = read(await readText(request), request.headers);
    const { texts } = call;
    const [source, target] = [baseOf(call.source), baseOf(call.target)];
    fake.requests.push({ texts, source, target });
    if (fake.fault === 'slow') return new Promise(() => {});
    const refused = faults[fake.fault] ?? refusal(call);
    if (refused) return refused;
    const translations = await Promise.all(
      texts.map((text) => fake.translate(text, source, target)),
    );
    return [200, reply(translations, call)];
  }

  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request).catch(() => faults.down);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(fake, {
    settings: settings(`http://127.0.0.1:${server.address().port}`),
    stop: () => server.close().closeAllConnections(),
  });
}

/** Its errors share only their telling words with the real ones, which are under the AGPL. */
export function startFakeLibreTranslate({
  languages = LANGUAGES,
  batchLimit = Infinity,
  charLimit = Infinity,
} = {}) {
  const apiKey = 'fake-libretranslate-key';
  const faults = {
    down: [500, { error: 'Something broke' }],
    quota: [429, { error: 'Slowdown: 20 per 1 minute' }],
    key: [403, { error: 'That API key is invalid' }],
  };
  const bad = (error) => [400, { error }];
  return startFake({
    path: '/translate',
    faults,
    settings: (url) => ({ TRANSLATE_URL: url, TRANSLATE_API_KEY: apiKey }),
    read(json) {
      const body = JSON.parse(json);
      const source = body.source === 'auto' ? undefined : body.source;
      return { body, texts: [body.q || []].flat(), source, target: body.target };
    },
    refusal({ body, texts, source, target }) {
      if (!body.api_key) return bad('This server needs an API key');
      if (body.api_key !== apiKey) return faults.key;
      if (texts.length === 0 || !body.source || !target) return bad('A parameter is missing');
      if (texts.length > batchLimit || texts.some((text) => text.length > charLimit))
        return bad('The request exceeds a limit');
      const lacking = [source, target].find((code) => code && !languages.includes(code));
      if (lacking) return bad(`Language ${lacking}: not supported`);
    },
    reply(translations, { body, source }) {
      const shaped = (list) => (Array.isArray(body.q) ? list : list[0]);
      const detected = translations.map(() => ({ confidence: 90, language: 'en' }));
      return {
        translatedText: shaped(translations),
        detectedLanguage: source ? undefined : shaped(detected),
      };
    },
  });
}

export function startFakeDeepL({ languages = LANGUAGES } = {}) {
  const apiKey = 'fake-deepl-key:fx';
  const faults = {
    down: [503, { message: 'Service unavailable' }],
    quota: [456, { message: 'Quota exceeded' }],
    key: [403, { message: 'Forbidden' }],
  };
  const unsupported = (name) => [400, { message: `Value for '${name}' not supported.` }];
  return startFake({
    path: '/v2/translate',
    faults,
    settings: (url) => ({ DEEPL_API_KEY: apiKey, DEEPL_BASE_URL: url }),
    read(body, { authorization }) {
      const form = new URLSearchParams(body);
      const [source, target] = ['source_lang', 'target_lang'].map((name) =>
        form.get(name)?.toLowerCase(),
      );
      return { texts: form.getAll('text'), source, target, authorization, bytes: body.length };
    },
    refusal({ texts, source, target, authorization, bytes }) {
      if (authorization !== `DeepL-Auth-Key ${apiKey}`) return faults.key;
      if (bytes > 128 * 1024) return [413, { message: 'Request Entity Too Large' }];
      if (texts.length === 0) return [400, { message: "Parameter 'text' not specified." }];
      if (source && !languages.includes(source)) return unsupported('source_lang');
      // Stricter than DeepL, which would silently choose a variant: American, for English.
      if (['en', 'pt'].includes(target) || !languages.includes(baseOf(target)))
        return unsupported('target_lang');
    },
    reply: (translations, { texts, source = 'en' }) => ({
      translations: translations.map((text, at) => ({
        detected_source_language: source.toUpperCase(),
        text,
        billed_characters: texts[at].length,
      })),
    }),
  });
}

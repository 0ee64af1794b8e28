import { expect, onTestFinished, test, vi } from 'vitest';
import { FAQS } from '../../../test/actors.ts';
import {
  chunk,
  DONE,
  event,
  pieces,
  says,
  startFakeLanguageModel,
} from '../../../test/fake-language-model.ts';
import { refusal, startWithHome, travel } from '../../../test/start-app.ts';
import { DAY } from '../../db/time.ts';

const GOOD = '[1] Auf dem Kies. Direkt neben dem Haus.';
const PHRASED = GOOD.slice(4);

async function start(respond, overrides) {
  const model = await startFakeLanguageModel(respond);
  onTestFinished(model.stop);
  const world = await startWithHome({}, { ...model.settings, ...overrides });
  world.app.log.level = 'silent';
  const visitor = await world.guest(world.qr);
  async function stream(person = visitor, message = 'wo kann ich parken') {
    const { body } = await person.post(
      '/ai/chat',
      { thread_id: person.thread_id, message },
      { accept: 'text/event-stream' },
    );
    const events = [...body.toString().matchAll(/event: (\w+)\ndata: (.*)\n\n/g)].map(
      ([, name, data]) => ({ name, ...JSON.parse(data) }),
    );
    return {
      ...events.at(-1),
      texts: events.filter(({ text }) => text).map(({ name, text }) => [name, text]),
    };
  }
  return { ...world, model, visitor, stream };
}

test("the reply is streamed by sentence in the guest's language, with the host's words beside it", async () => {
  const { stream, visitor, model, admin } = await start(() => says(GOOD));
  const result = await stream();
  expect(result).toMatchObject({
    status: 'completed',
    response: PHRASED,
    sources: [{ question: FAQS[0].question }],
  });
  expect(result.texts).toEqual([
    ['delta', 'Auf dem Kies. '],
    ['delta', 'Direkt neben dem Haus.'],
  ]);
  expect((await visitor.history()).messages[1]).toMatchObject({
    content: PHRASED,
    language: 'de',
    original: { content: FAQS[0].answer, language: 'en' },
  });
  expect(Object.keys(model.requests[0]).sort()).toEqual([
    'max_tokens',
    'messages',
    'model',
    'stream',
    'stream_options',
  ]);
  expect((await (await admin()).get('/api/assistant/usage')).body.days).toMatchObject([
    { calls: 1, fallbacks: 0, tokens: 42 },
  ]);
});

test('a polled run is in progress until the model has finished', async () => {
  const waiting = [];
  const { visitor } = await start(() => new Promise((resolve) => waiting.push(resolve)));
  const run = await visitor.ask('wo kann ich parken');
  expect(run.status).toBe('in_progress');
  await vi.waitUntil(() => waiting.length > 0, 10_000);
  waiting[0](says(GOOD));
  await expect
    .poll(async () => (await visitor.post('/ai/check', run)).body, { timeout: 10_000 })
    .toMatchObject({ status: 'completed', response: PHRASED });
});

test('a sentence with an invented fact never reaches the guest', async () => {
  const { stream } = await start(() => says('[1] Auf dem Kies. Das kostet 15 Euro. Gute Fahrt!'));
  expect((await stream()).texts).toEqual([
    ['delta', 'Auf dem Kies. '],
    ['replace', FAQS[0].answer],
  ]);
});

test.for(
  Object.entries({
    'OpenAI, a model that refuses max_tokens': ({ max_tokens }) =>
      max_tokens
        ? { status: 400, error: { code: 'unsupported_parameter', param: 'max_tokens' } }
        : says(GOOD),
    'older Ollama, finishing on the last content': () => [
      chunk({ reasoning: 'Say 99.' }),
      chunk({ content: GOOD }, 'stop'),
      DONE,
    ],
    'llama.cpp, with pings, reasoning and null content': () => [
      ': ping\n\n',
      chunk({ content: null, reasoning_content: 'Say 99.' }),
      ...says(GOOD),
    ],
  }),
)('works with %s', async ([, respond]) => {
  expect((await (await start(respond)).stream()).response).toBe(PHRASED);
});

test.for(
  Object.entries({
    'a rate limit': { status: 429, error: { code: 'rate_limit_exceeded' } },
    'a billing stop': { status: 429, error: { type: 'insufficient_quota' } },
    "Ollama's missing model": { status: 404, error: { message: 'model not found', code: null } },
    "llama.cpp's overflow, with a numeric code": {
      status: 400,
      error: { type: 'exceed_context_size_error', code: 400 },
    },
    'a busy server': { status: 503, error: { type: 'unavailable_error' } },
    'an error event': [...pieces(GOOD), event({ error: { message: 'failed' } })],
    "older llama.cpp's error line": [...pieces(GOOD), 'error: {"code":500}\n\n', DONE],
    "Ollama's silent failure": [...pieces(GOOD), chunk({ content: '' })],
    'reasoning that uses up the limit': [chunk({ reasoning: 'Hmm' }), chunk({}, 'length'), DONE],
    'a refusal': [chunk({ refusal: 'No.' }), chunk({}, 'stop'), DONE],
    'broken JSON': ['data: {"choices":\n\n'],
    'no citation': says('Park anywhere.'),
    'a citation of nothing': says('[9] Park anywhere.'),
    'an echo of the instructions': says('[1] Add no fact, and promise nothing.'),
    'a citation alone': says('[1]'),
    silence: undefined,
  }),
)('the built-in reply stands after %s', async ([, reply]) => {
  const { stream, model } = await start(() => reply, { LLM_TIMEOUT: reply ? '15' : '1' });
  expect(await stream()).toMatchObject({
    status: 'completed',
    outcome: 'answer',
    response: FAQS[0].answer,
  });
  expect(model.requests).toHaveLength(1);
});

test('where the model finds no answer, the guest gets suggestions', async () => {
  expect(await (await start(() => says('[0]'))).stream()).toMatchObject({ outcome: 'suggest' });
});

test('the model sees nothing that this guest may not, and no answer for the stay', async () => {
  const { stream, model, owner, propertyId, inThread } = await start(() => says(GOOD));
  const as = (level) => inThread(owner, `?propertyId=${propertyId}&previewAs=${level}`);
  await stream(await as('public'), 'Where do we park, near the wifi or the door?');
  await stream(await as('public'));
  expect(JSON.stringify(model.requests)).not.toContain('low-tide');
  expect((await stream(await as('stay'), 'What is the door code?')).response).toBe(FAQS[2].answer);
  await stream(await as('stay'));
  expect(
    await owner.post('/api/assistant/translate', { ...FAQS[2], propertyId, language: 'de' }),
  ).toMatchObject(refusal(400, 'KEPT_FROM_MODEL'));
  expect(JSON.stringify(model.requests)).toContain('gravel');
  expect(JSON.stringify(model.requests)).not.toMatch(/\b4821\b/);
});

test('daily caps hold per guest and per property', async () => {
  const caps = { RATE_LIMITS: 'on', LLM_DAILY_PER_GUEST: '1', LLM_DAILY_PER_PROPERTY: '2' };
  const { stream, visitor, guest, qr } = await start(() => says(GOOD), caps);
  const isPhrased = async (person) => (await stream(person)).response === PHRASED;
  const results = [];
  for (const person of [visitor, visitor, await guest(qr), await guest(qr)])
    results.push(await isPhrased(person));
  travel(DAY);
  expect([...results, await isPhrased(visitor)]).toEqual([true, false, true, false, true]);
});

test('a drafted translation may not change a number, and the admin can test the connection', async () => {
  const { owner, propertyId, model, admin } = await start(({ messages }) =>
    says({ Arrival: 'Anreise', 'From [1].': 'Ab [1].' }[messages[1].content] ?? 'Ab 15 Uhr.'),
  );
  const draft = (answer) =>
    owner.post('/api/assistant/translate', {
      propertyId,
      question: 'Arrival',
      answer,
      visibility: 'guest',
      language: 'de',
    });
  expect((await draft('From 15:00.')).body).toEqual({ question: 'Anreise', answer: 'Ab 15:00.' });
  expect(await draft('After 4 pm.')).toMatchObject(refusal(503, 'MODEL_FAILED'));

  const root = await admin();
  expect((await root.post('/api/assistant/test')).body.problem).toBeNull();
  model.respond = () => ({ status: 401, error: { message: 'Incorrect API key' } });
  expect((await root.post('/api/assistant/test')).body.problem).toContain('Incorrect API key');
});

test.for([
  ['a block', '<think>\nThe guest asks. So I answer.\n</think>\n\n'],
  ['a lone end', 'The guest asks. So I answer.</think>\n'],
])('reasoning in %s reaches neither a translation nor a reply', async ([, reasoning]) => {
  const { owner, propertyId, model, stream } = await start(() => says(`${reasoning}Haustiere`), {
    LLM_REASONING_EFFORT: 'none',
  });
  const faq = { propertyId, question: 'Pets', answer: 'Pets', language: 'de', visibility: 'guest' };
  expect((await owner.post('/api/assistant/translate', faq)).body).toMatchObject({
    question: 'Haustiere',
    answer: 'Haustiere',
  });
  expect(model.requests[0].reasoning_effort).toBe('none');

  model.respond = () => says(`[1] Seems to fit. ${reasoning}${GOOD}`);
  const { response, texts } = await stream();
  expect([response, texts.map(([, text]) => text).join('')]).toEqual([PHRASED, PHRASED]);

  model.respond = () => says('<think>The guest asks');
  expect(await owner.post('/api/assistant/translate', faq)).toMatchObject(
    refusal(503, 'MODEL_FAILED'),
  );
});

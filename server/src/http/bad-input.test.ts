import { contract } from '@porchlight/shared/contract';
import { expect, test } from 'vitest';
import { FAQS } from '../../test/actors.ts';
import { refusal, startApp, startWithHome } from '../../test/start-app.ts';

const JSON_TYPE = { 'content-type': 'application/json' };

test('bad input gets a 4xx that names the cause, and changes nothing', async () => {
  const { owner, propertyId, qr, guest } = await startWithHome();
  const visitor = await guest(qr);
  const { thread_id } = visitor;
  const faq = (item) => owner.post('/api/faq', { propertyId, questions: [FAQS[0], item] });
  const cases = [
    [owner.post('/api/faq', '{"propertyId":', JSON_TYPE), 400, /not valid JSON/],
    [owner.post('/api/faq', '', JSON_TYPE), 400, /body/],
    [owner.post('/api/faq', 'a=b', { 'content-type': 'text/plain' }), 415, /application\/json/],
    [owner.post('/api/faq', { propertyId, questions: 'none' }), 400, /questions.*array/],
    [faq({ question: 7, answer: 'x' }), 400, /questions\.1\.question/],
    [faq({ question: 'Why?', answer: '  ' }), 400, /questions\.1\.answer: must not be empty/],
    [faq({ question: 'Why?', answer: 'a\0b' }), 400, /NUL/],
    [faq({ _id: 'unknown' }), 400, /question and answer are required/],
    [owner.post('/api/property', { name: 'x'.repeat(1_100_000) }), 413, /limit of 1048576 bytes/],
    [
      owner.put(`/api/property/${propertyId}`, {
        name: 'a',
        propertyType: 'b',
        location: 'c',
        timeZone: 'Mars/Base',
      }),
      400,
      /timeZone/,
    ],
    [owner.get('/api/faq/unknown'), 404, /No such property/],
    [owner.get('/api/faq/%00'), 404, /No such/],
    [owner.get('/api/faq/%E0%A4%A'), 400, /not a valid url/],
    [owner.get('/api/nothing'), 404, /No such route/],
    [
      visitor.post('/ai/chat', { thread_id, message: 'x'.repeat(2001) }),
      400,
      /at most 2000 characters/,
    ],
    [visitor.post('/ai/chat', { thread_id, message: ' ' }), 400, /must not be empty/],
    [visitor.get(`/ai/conversation/history?threadId=${thread_id}&page=0`), 400, /page/],
  ];
  for (const [pending, status, message] of cases) {
    expect(await pending).toMatchObject({
      status,
      body: { message: expect.stringMatching(message) },
    });
  }
  expect((await owner.get(`/api/faq/${propertyId}`)).body).toMatchObject(FAQS);
  expect((await visitor.history()).messages).toEqual([]);
  expect((await visitor.ask('x'.repeat(2000))).status).toBe('completed');
});

test('a rate limit holds one guest back, not the others at that address', async () => {
  const { qr, guest } = await startWithHome({}, { RATE_LIMITS: 'on' });
  const [noisy, quiet] = [await guest(qr), await guest(qr)];
  for (let sent = 0; sent < 60; sent++) await noisy.ask('Hello');

  const refused = await noisy.post('/ai/chat', { thread_id: noisy.thread_id, message: 'Hello' });
  expect(refused).toMatchObject(refusal(429, 'RATE_LIMITED'));
  expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
  expect((await quiet.ask('Hello')).outcome).toBe('smalltalk');
});

test('other sites may call the chat, and not the console', async () => {
  const { anonymous } = await startApp();
  const headers = { origin: 'https://site.example', 'access-control-request-method': 'POST' };
  const allowed = async (url) =>
    (await anonymous.call('OPTIONS')(url, undefined, headers)).headers[
      'access-control-allow-origin'
    ];
  expect(await allowed('/ai/chat')).toBe('*');
  expect(await allowed('/api/auth/login')).toBeUndefined();
});

test('OpenAPI describes every route, with its limits', async () => {
  const { paths } = (await (await startApp()).anonymous.get('/api/openapi.json')).body;
  expect(Object.values(paths).flatMap(Object.keys)).toHaveLength(Object.keys(contract).length);
  const { schema } = paths['/ai/chat'].post.requestBody.content['application/json'];
  expect(schema).toMatchObject({
    required: ['thread_id', 'message'],
    properties: { message: { maxLength: 2000 } },
  });
  expect(paths['/api/faq/{propertyId}'].get.parameters).toMatchObject([
    { name: 'propertyId', in: 'path' },
  ]);
});

import { createClient } from '@porchlight/shared/client';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { event, loseResponse, refuse, stubServer } from '../../test/fake-server.ts';
import { deliver } from './deliver.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

const STREAM_THEN_POLL = ['/ai/chat', '/ai/chat', '/ai/check'];
const DONE = { status: 'completed', messages: [{ content: 'Streamed' }] };

function setUp() {
  const server = stubServer();
  const client = createClient('http://porchlight.test', () => ({
    authorization: `Bearer ${server.token}`,
  }));
  const shown = [];
  const body = { thread_id: 'thread', message: 'Parking?', clientMessageId: 'one' };
  return { server, shown, send: () => deliver(client, body, (text) => shown.push(text)) };
}

/** Makes the next send a stream that the test writes. Like a real one, it fails when aborted. */
function openStream(server) {
  let controller: ReadableStreamDefaultController;
  const body = new ReadableStream({
    start(given) {
      controller = given;
    },
  });
  server.intercept('/ai/chat', (handle, signal) => {
    handle();
    signal.addEventListener('abort', () => controller.error(signal.reason));
    return new Response(body);
  });
  return {
    write: (chunk) => controller.enqueue(Buffer.from(chunk)),
    end: () => controller.close(),
  };
}

const contents = ({ messages }) => messages.map(({ content }) => content);

test('a reply grows by deltas and is replaced whole, wherever the network cuts it', async () => {
  const { server, shown, send } = setUp();
  const stream = openStream(server);
  const events = [
    event('run', { run_id: 'm1' }),
    event('delta', { text: 'Schlüssel ' }),
    event('delta', { text: '🔑' }),
    event('replace', { text: 'Ask' }),
    event('delta', { text: ' us' }),
    event('done', DONE),
  ];
  for (const byte of Buffer.from(events.join(''))) stream.write([byte]);
  stream.end();

  expect(await send()).toEqual(DONE);
  expect(shown).toEqual(['Schlüssel ', 'Schlüssel 🔑', 'Ask', 'Ask us']);
  expect(server.calls).toEqual(['/ai/chat']);
  expect(vi.getTimerCount()).toBe(0);
});

test('a slow stream is kept for as long as it keeps writing', async () => {
  const { server, send } = setUp();
  const stream = openStream(server);
  const sent = send();
  for (const text of ['One', 'two', 'three']) {
    await vi.advanceTimersByTimeAsync(5000);
    stream.write(event('delta', { text }));
  }
  stream.write(event('done', DONE));
  stream.end();
  expect(await sent).toEqual(DONE);
  expect(server.calls).toEqual(['/ai/chat']);
});

test('a stream that a proxy holds back gives way to polling after six seconds', async () => {
  const { server, send } = setUp();
  openStream(server);
  const sent = send();
  await vi.advanceTimersByTimeAsync(5999);
  expect(server.calls).toEqual(['/ai/chat']);
  await vi.advanceTimersByTimeAsync(1);
  expect(server.calls[1]).toBe('/ai/chat');
  expect(contents(await sent)).toEqual(['Parking?', 'Re: Parking?']);
  expect(server.messages).toHaveLength(2);
});

test.each([
  ['ends before its result', event('delta', { text: 'On the' })],
  ['ends with an unfinished run', event('done', { status: 'in_progress', messages: [] })],
  ['is garbled', 'event: done\ndata: {"sta\n\n'],
])('a stream that %s is made up for by polling', async (_, written) => {
  const { server, send } = setUp();
  const stream = openStream(server);
  stream.write(written);
  stream.end();
  expect(contents(await send())).toEqual(['Parking?', 'Re: Parking?']);
  expect(server.calls).toEqual(STREAM_THEN_POLL);
});

test.each([
  ['a lost response', loseResponse],
  ["a proxy's error page", () => new Response('<h1>Bad gateway</h1>', { status: 502 })],
])('after %s the message is repeated, and stored once', async (_, fault) => {
  const { server, send } = setUp();
  server.intercept('/ai/chat', fault);
  expect(contents(await send())).toEqual(['Parking?', 'Re: Parking?']);
  expect(server.calls).toEqual(STREAM_THEN_POLL);
  expect(server.messages).toHaveLength(2);
});

test('a refusal is not repeated', async () => {
  const { server, send } = setUp();
  server.intercept('/ai/chat', refuse(429, 'RATE_LIMITED'));
  await expect(send()).rejects.toMatchObject({ failure: { status: 429 } });
  expect(server.calls).toEqual(['/ai/chat']);
});

test('polling asks again until the run is complete', async () => {
  const { server, send } = setUp();
  const inProgress = () => Response.json({ status: 'in_progress', messages: [] });
  server.intercept('/ai/chat', loseResponse);
  server.intercept('/ai/check', inProgress, inProgress);
  const sent = send();
  await vi.advanceTimersByTimeAsync(1999);
  expect(server.calls).toEqual([...STREAM_THEN_POLL, '/ai/check']);
  await vi.advanceTimersByTimeAsync(1);
  expect(contents(await sent)).toEqual(['Parking?', 'Re: Parking?']);
});

test('a failed run ends the polling', async () => {
  const { server, send } = setUp();
  server.intercept('/ai/chat', loseResponse);
  server.intercept('/ai/check', () => Response.json({ status: 'failed' }));
  const outcome = send().catch(({ message }) => message);
  await vi.advanceTimersByTimeAsync(5000);
  expect(await outcome).toBe('The run failed.');
  expect(server.calls).toEqual(STREAM_THEN_POLL);
});

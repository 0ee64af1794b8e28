import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { follow } from './follow.ts';

const CHANGED = 'event: changed\ndata: {}\n\n';
const HEARTBEAT = ':\n\n';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  // So a stream that has ended is opened again after one second.
  vi.spyOn(Math, 'random').mockReturnValue(0.5);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

function setUp({ hidden = false } = {}) {
  const page = Object.assign(new EventTarget(), { hidden });
  const server = { isDown: false, streams: [] };
  const onChange = vi.fn();

  async function connect(signal) {
    if (server.isDown) throw new TypeError('Failed to fetch');
    const body = new ReadableStream({
      start(controller) {
        signal.addEventListener('abort', () => controller.error(signal.reason));
        server.streams.push({
          signal,
          end: () => controller.close(),
          write(text) {
            controller.enqueue(Buffer.from(text));
            return wait(0);
          },
        });
      },
    });
    return new Response(body);
  }

  function setHidden(isHidden) {
    page.hidden = isHidden;
    page.dispatchEvent(new Event('visibilitychange'));
  }

  const stop = follow(page, connect, onChange);
  onTestFinished(stop);
  const held = () => server.streams.filter(({ signal }) => !signal.aborted).length;
  return { server, streams: server.streams, onChange, setHidden, stop, held };
}

test('it connects once the page has had two seconds to itself', async () => {
  const { held } = setUp();
  await wait(1999);
  expect(held()).toBe(0);
  await wait(1);
  expect(held()).toBe(1);
});

test('each event is a change, and heartbeats only keep the stream', async () => {
  const { streams, onChange } = setUp();
  await wait(2000);
  await streams[0].write(CHANGED);
  for (let beat = 0; beat < 8; beat++) {
    await wait(15_000);
    await streams[0].write(HEARTBEAT);
  }
  expect(onChange).toHaveBeenCalledTimes(1);
  await streams[0].write(HEARTBEAT + CHANGED);
  expect(onChange).toHaveBeenCalledTimes(2);
  expect(streams).toHaveLength(1);
});

test('a stream that the server ends is opened again, with no change reported', async () => {
  const { streams, onChange } = setUp();
  await wait(2000);
  await streams[0].write(CHANGED);
  streams[0].end();
  await wait(1000);
  expect(streams).toHaveLength(2);
  expect(onChange).toHaveBeenCalledTimes(1);
});

test('a stream that misses two heartbeats is replaced', async () => {
  const { streams, held } = setUp();
  await wait(2000);
  await streams[0].write(CHANGED);
  await wait(34_999);
  expect(held()).toBe(1);
  await wait(1001);
  expect(streams).toHaveLength(2);
  expect(held()).toBe(1);
});

test('a stream that a proxy holds back counts as a change after five seconds', async () => {
  const { onChange, held } = setUp();
  await wait(2000 + 4999);
  expect(onChange).not.toHaveBeenCalled();
  await wait(1);
  expect(onChange).toHaveBeenCalledTimes(1);
  expect(held()).toBe(0);
});

test('a refused stream is polled for every four seconds, until it is back', async () => {
  const { server, streams, onChange } = setUp();
  server.isDown = true;
  await wait(2000 + 2 * 4000);
  expect(onChange).toHaveBeenCalledTimes(3);
  server.isDown = false;
  await wait(4000);
  await streams[0].write(CHANGED);
  await wait(30_000);
  expect(onChange).toHaveBeenCalledTimes(4);
});

test('a hidden tab holds no stream and does not poll', async () => {
  const { streams, onChange, setHidden, held } = setUp({ hidden: true });
  await wait(60_000);
  expect(streams).toHaveLength(0);
  setHidden(false);
  await wait(2000);
  expect(held()).toBe(1);
  setHidden(true);
  expect(held()).toBe(0);
  await wait(60_000);
  expect(streams).toHaveLength(1);
  expect(onChange).not.toHaveBeenCalled();
});

test('switching tabs quickly opens one stream', async () => {
  const { streams, setHidden } = setUp();
  for (const isHidden of [true, false, true, false]) {
    await wait(500);
    setHidden(isHidden);
  }
  await wait(2000);
  expect(streams).toHaveLength(1);
});

test('once stopped, it stays stopped when the tab comes back', async () => {
  const { streams, onChange, setHidden, stop, held } = setUp();
  await wait(2000);
  stop();
  expect(held()).toBe(0);
  setHidden(false);
  await wait(60_000);
  expect(streams).toHaveLength(1);
  expect(onChange).not.toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
});

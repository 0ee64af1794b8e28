import { expect, onTestFinished, test, vi } from 'vitest';
import { event, loseResponse, offline, refuse, stubServer } from '../../test/fake-server.ts';
import { stubStorage } from '../../test/fake-storage.ts';
import { openTab } from '../../test/open-tab.ts';

const BOTH = ['One', 'Re: One', 'Two', 'Re: Two'];

async function setUp() {
  const device = stubStorage();
  const server = stubServer();
  const tab = openTab();
  await tab.chat.sync();
  server.calls.length = 0;
  function send(...messages) {
    for (const message of messages) tab.chat.ask({ message });
    return tab.idle();
  }
  return { ...tab, device, server, send };
}

test("a second message waits for the first one's reply", async () => {
  const { server, send, shown, unsent } = await setUp();
  const release = server.delay('/ai/chat');
  const sent = send('One', 'Two');
  expect(server.calls).toEqual(['/ai/chat']);
  expect(unsent()).toEqual(['One', 'Two']);
  release();
  await sent;
  expect(shown()).toEqual(BOTH);
  expect(unsent()).toEqual([]);
});

test('messages written offline are sent in order after a reload', async () => {
  const { chat, server, send, unsent } = await setUp();
  server.intercept('/ai/chat', offline, offline);
  await send('One', 'Two');
  expect(chat.failure.status).toBe(0);
  expect(unsent()).toEqual(['One', 'Two']);

  const reloaded = openTab();
  await reloaded.chat.sync();
  expect(reloaded.shown()).toEqual(BOTH);
});

test('a message whose every response was lost is found in the history, and not sent again', async () => {
  const { chat, server, send, shown, unsent } = await setUp();
  server.intercept('/ai/chat', loseResponse, loseResponse);
  await send('One');
  expect(unsent()).toEqual(['One']);

  server.calls.length = 0;
  await chat.sync();
  expect(server.calls).toEqual(['/api/auth/guest-entry']);
  expect(shown()).toEqual(['One', 'Re: One']);
  expect(chat.failure).toBeUndefined();
});

test('two tabs that both send the outbox store and show each message once', async () => {
  const { chat, server, shown } = await setUp();
  const other = openTab();
  await other.chat.sync();
  chat.outbox.add({ message: 'One' });
  chat.outbox.add({ message: 'Two' });
  await Promise.all([chat.sender.flush(), other.chat.sender.flush()]);
  expect(server.messages.map(({ content }) => content)).toEqual(BOTH);
  expect([shown(), other.shown()]).toEqual([BOTH, BOTH]);
});

test('a reply that a refresh brought first is shown and announced once', async () => {
  const { chat, server, send, shown, emitted } = await setUp();
  const release = server.delay('/ai/chat');
  const sent = send('One');
  await chat.refresh();
  release();
  await sent;
  expect(shown()).toEqual(['One', 'Re: One']);
  expect(emitted).toEqual(['ready', 'One', 'Re: One']);
});

test('half a reply does not stay on the screen when the connection is lost', async () => {
  const { chat, server } = await setUp();
  server.intercept('/ai/chat', () => new Response(event('delta', { text: 'On the' })), offline);
  const drawn = [];
  chat.onChange = () => drawn.push(chat.sender.partial);
  chat.outbox.add({ message: 'One' });
  await chat.sender.flush();
  expect(drawn).toContain('On the');
  expect(drawn.at(-1)).toBe('');
});

test('an invalid message goes back for editing, and does not block the next', async () => {
  const { chat, server, send, shown } = await setUp();
  server.intercept('/ai/chat', refuse(400, 'INVALID_INPUT'));
  await send('One', 'Two');
  expect(chat.draft).toBe('One');
  await chat.sync();
  expect(shown()).toEqual(['Two', 'Re: Two']);
});

test('an invalid message goes back beside what is being typed', async () => {
  const { chat, server, send } = await setUp();
  server.intercept('/ai/chat', refuse(400, 'INVALID_INPUT'));
  chat.draft = 'And also';
  await send('One');
  expect(chat.draft).toBe('One\nAnd also');
});

test('a dead token is replaced, and the message sent with the new one', async () => {
  const { chat, server, device, send, shown } = await setUp();
  server.token = 'revoked';
  await send('One');
  expect(shown()).toEqual(['One', 'Re: One']);
  expect(chat.failure).toBeUndefined();
  expect(device.values.get('porchlight:code:token')).toBe(server.token);
});

test('a thread that stays missing is reopened only once', async () => {
  const { chat, server, send, unsent } = await setUp();
  server.intercept('/ai/chat', refuse(404, 'NOT_FOUND'), refuse(404, 'NOT_FOUND'));
  await send('One');
  expect(server.calls).toEqual(['/ai/chat', '/api/auth/guest-entry', '/ai/chat']);
  expect(chat.failure.status).toBe(404);
  expect(unsent()).toEqual(['One']);
});

test('with full storage, each message is still sent once', async () => {
  const { server, device, send, shown } = await setUp();
  device.isFull = true;
  await send('One', 'Two');
  expect(shown()).toEqual(BOTH);
  expect(server.calls).toEqual(['/ai/chat', '/ai/chat']);
});

test('a waiting message is tried again by itself, ever less often, and arrives once though it was typed twice', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { chat, server, send, shown, unsent } = await setUp();
  server.intercept('/ai/chat', ...Array(4).fill(offline));
  await send('One');
  await send('One');
  expect(unsent()).toEqual(['One']);

  server.intercept('/api/auth/guest-entry', ...Array(3).fill(offline));
  const tries = () => server.calls.filter((path) => path.endsWith('guest-entry')).length;
  await vi.advanceTimersByTimeAsync(4000 + 8000 + 15_000 + 14_999);
  expect([tries(), shown()]).toEqual([3, []]);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([tries(), shown(), chat.failure]).toEqual([4, ['One', 'Re: One'], undefined]);
});

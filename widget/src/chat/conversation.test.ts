import { expect, test } from 'vitest';
import { offline, stubServer } from '../../test/fake-server.ts';
import { stubStorage } from '../../test/fake-storage.ts';
import { openTab } from '../../test/open-tab.ts';

function setUp() {
  stubStorage();
  return { server: stubServer(), ...openTab() };
}

test('a question asked before the chat has opened waits for it', async () => {
  const { chat, server, shown } = setUp();
  chat.ask({ message: 'One' });
  chat.ask({ message: ' ' });
  expect(server.calls).toEqual([]);
  await chat.sync();
  expect(shown()).toEqual(['One', 'Re: One']);
});

test('a second tab continues as the same guest', async () => {
  const { chat, server } = setUp();
  await chat.sync();
  const { token } = server;
  await openTab().chat.sync();
  expect(server.token).toBe(token);
});

test("the host's new reply is announced once, and the history never", async () => {
  const { chat, server, emitted } = setUp();
  server.add('Old');
  await chat.sync();
  expect(chat.announcement).toBeUndefined();
  server.add('New');
  await chat.refresh();
  await chat.refresh();
  expect(chat.announcement.content).toBe('New');
  expect(emitted).toEqual(['ready', 'New']);
});

test('a refresh hides a lost connection, and replaces a dead token', async () => {
  const { chat, server, shown } = setUp();
  await chat.sync();
  server.intercept('/ai/open', offline);
  await chat.refresh();
  expect(chat.failure).toBeUndefined();

  server.token = 'revoked';
  server.add('New');
  await chat.refresh();
  expect(shown()).toEqual(['New']);
});

test('a slow refresh does not undo a later one', async () => {
  const { chat, server, shown } = setUp();
  server.add('Old');
  await chat.sync();
  const release = server.delay('/ai/open');
  const slow = chat.refresh();
  server.add('New');
  await chat.refresh();
  release();
  await slow;
  expect(shown()).toEqual(['Old', 'New']);
});

test('a slow refresh does not take away a reply that came meanwhile', async () => {
  const { chat, server, shown, idle } = setUp();
  await chat.sync();
  const release = server.delay('/ai/open');
  const slow = chat.refresh();
  chat.ask({ message: 'One' });
  await idle();
  release();
  await slow;
  expect(shown()).toEqual(['One', 'Re: One']);
});

test('an unlocked stay is learnt of, though a reply overtakes its refresh', async () => {
  const { chat, server, idle } = setUp();
  await chat.sync();
  server.clearance = 'stay';
  const release = server.delay('/ai/open');
  const slow = chat.refresh();
  chat.ask({ message: 'Door code?' });
  await idle();
  release();
  await slow;
  expect(chat.opened.clearance).toBe('stay');
});

test('a reply that has left the history is not left for screen readers', async () => {
  const { chat, server } = setUp();
  await chat.sync();
  server.add('The code is 0417');
  await chat.refresh();
  server.messages = [];
  await chat.refresh();
  expect(chat.announcement).toBeUndefined();
});

test('a slow refresh still counts when the later one fails', async () => {
  const { chat, server, shown } = setUp();
  await chat.sync();
  server.add('New');
  const release = server.delay('/ai/open');
  const slow = chat.refresh();
  server.intercept('/ai/open', offline);
  await chat.refresh();
  release();
  await slow;
  expect(shown()).toEqual(['New']);
});

/** A stay whose door code is on the second page of the history. */
async function duringStay() {
  const tab = setUp();
  const { chat, server } = tab;
  server.clearance = 'stay';
  server.add('The code is 0417');
  for (let number = 1; number <= 30; number++) server.add(`Message ${number}`);
  await chat.sync();
  function endStay() {
    server.clearance = 'guest';
    server.messages = server.messages.filter(({ content }) => !content.includes('0417'));
    return chat.refresh();
  }
  return { ...tab, endStay };
}

test('when a stay ends, what it told leaves the earlier pages and the announcement', async () => {
  const { chat, server, shown, endStay } = await duringStay();
  await chat.loadEarlier();
  server.add('Once more: 0417');
  await chat.refresh();
  expect(shown()[0]).toContain('0417');
  await endStay();
  expect(shown().join()).not.toContain('0417');
  expect(chat.announcement).toBeUndefined();
});

test('nor does a page that was on its way bring it back', async () => {
  const { chat, server, shown, endStay } = await duringStay();
  const release = server.delay('/ai/conversation/history');
  const loading = chat.loadEarlier();
  await endStay();
  release();
  await loading;
  expect(shown().join()).not.toContain('0417');
});

test('a page that fails is reported, and can be asked for again', async () => {
  const { chat, server, shown } = await duringStay();
  server.intercept('/ai/conversation/history', offline);
  await chat.loadEarlier();
  expect(chat.failure.status).toBe(0);
  await chat.loadEarlier();
  expect(chat.failure).toBeUndefined();
  expect(shown()).toHaveLength(31);
});

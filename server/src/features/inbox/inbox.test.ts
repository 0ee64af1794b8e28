import { expect, onTestFinished, test } from 'vitest';
import { day } from '../../../test/day.ts';
import { says, startFakeLanguageModel } from '../../../test/fake-language-model.ts';
import { listen } from '../../../test/listen.ts';
import { readOutbox } from '../../../test/outbox.ts';
import { startWithHome, travel } from '../../../test/start-app.ts';
import { MINUTE } from '../../db/time.ts';

const UNKNOWN = 'Is there a sauna?';
const PARKING = 'Where can we park?';

async function startWithGuest(overrides) {
  const world = await startWithHome({}, overrides);
  const guest = await world.guest(world.qr);
  const path = `/api/inbox/${guest.thread_id}`;
  return {
    ...world,
    first: guest,
    path,
    list: async (query = '') => (await world.owner.get(`/api/inbox${query}`)).body.threads,
    reply: (message, more) =>
      world.succeed(world.owner.post(`${path}/reply`, { message, ...more })),
  };
}

test('emergencies come first, then those waiting, then the newest; previews never show', async () => {
  const w = await startWithGuest();
  await w.first.ask('I smell gas');
  await (await w.guest(w.qr)).ask(UNKNOWN);
  await (await w.guest(w.qr)).ask(PARKING);
  await w.guest(w.qr);
  await (await w.inThread(w.owner, `?propertyId=${w.propertyId}`)).ask(UNKNOWN);

  expect(await w.list()).toMatchObject([
    { state: 'emergency', excerpt: 'I smell gas', isUnread: true },
    { state: 'waiting', excerpt: UNKNOWN },
    { state: 'assistant', excerpt: PARKING },
  ]);
  expect(await w.list('?filter=waiting')).toHaveLength(2);

  await w.owner.post(`${w.path}/read`, { position: 2 });
  expect(await w.list('?filter=unread')).toHaveLength(2);
  expect((await w.owner.get('/api/inbox/counts')).body).toEqual({
    waiting: 2,
    unread: 1,
    urgent: 0,
    emergencies: 1,
    requests: 0,
    questions: 1,
  });
});

test('search ignores case and accents, and takes wildcards literally, and pages do not overlap', async () => {
  const w = await startWithGuest();
  await w.first.ask('Gibt es 100% ÖKOSTROM?');
  for (let count = 0; count < 25; count++) await (await w.guest(w.qr)).ask(PARKING);

  expect(await w.list('?search=gibt+%C3%B6kostrom')).toMatchObject([{ _id: w.first.thread_id }]);
  await w.first.ask('Danke');
  await (await w.guest(await w.code(w.owner, w.propertyId, { label: 'Okonkwo' }))).ask(PARKING);
  expect(await w.list('?search=oko')).toHaveLength(2);
  expect(await w.list('?search=%25')).toHaveLength(1);
  const pages = [...(await w.list()), ...(await w.list('?page=2'))];
  expect(new Set(pages.map(({ _id }) => _id)).size).toBe(27);
});

test("a person's reply pauses the assistant, emergencies excepted, until they fall silent", async () => {
  const w = await startWithGuest();
  await w.first.ask(UNKNOWN);
  await w.reply('Yes, behind the shed.', { clientMessageId: 'once' });
  await w.reply('Yes, behind the shed.', { clientMessageId: 'once' });

  expect((await w.first.history()).messages.slice(2)).toMatchObject([
    { type: 'host', sender: 'Test Cottage', content: 'Yes, behind the shed.' },
  ]);
  expect(await w.list()).toMatchObject([{ state: 'person', isUnread: false }]);
  expect((await w.first.ask(PARKING)).outcome).toBe('host');
  expect((await w.first.ask('I smell gas')).outcome).toBe('emergency');
  travel(31 * MINUTE);
  expect((await w.first.ask(PARKING)).outcome).toBe('answer');
});

test.for([
  ['hand-back', 'waiting'],
  ['resolve', 'assistant'],
])('%s lets the assistant answer again, and leaves the thread as %s', async ([action, state]) => {
  const w = await startWithGuest();
  await w.first.ask(PARKING);
  await w.owner.post(`${w.path}/state`, { action: 'take-over' });
  expect((await w.first.ask(PARKING)).outcome).toBe('host');
  await w.owner.post(`${w.path}/state`, { action });
  expect((await w.first.ask(PARKING)).outcome).toBe('answer');
  expect(await w.list()).toMatchObject([{ state }]);
});

test('both sides are signalled, and a removed manager or a dead token no longer is', async () => {
  const w = await startWithGuest();
  const manager = await w.host('manager');
  await w.appoint(w.owner, manager, w.propertyId);
  const ofOwner = await listen(w.app, '/api/inbox/events', w.owner);
  const ofManager = await listen(w.app, '/api/inbox/events', manager);
  const ofGuest = await listen(w.app, `/ai/events?threadId=${w.first.thread_id}`, w.first);

  await w.first.ask(UNKNOWN);
  await expect.poll(() => [ofOwner, ofManager, ofGuest].map((s) => s.signals)).toEqual([2, 2, 2]);

  const removal = { propertyId: w.propertyId, managerId: manager.userId };
  await w.owner.post('/api/invitation/remove-manager', removal);
  await w.owner.delete(`/api/qrcode/${w.qr._id}`);
  await w.reply('Too late.');
  await expect.poll(() => [ofOwner.signals, ofGuest.hasEnded]).toEqual([3, true]);
  // The one signal that tells their console to drop the property.
  expect(ofManager.signals).toBe(3);
});

test('a caller holds at most ten streams', async () => {
  const w = await startWithGuest();
  const statuses = [];
  for (let count = 0; count < 11; count++) {
    statuses.push((await listen(w.app, '/api/inbox/events', w.owner)).status);
  }
  expect(statuses.slice(9)).toEqual([200, 429]);
});

test('a guest who left an address gets several replies as one mail', async () => {
  const w = await startWithGuest();
  await w.first.ask('¿Hay una sauna en la casa?');
  const { thread_id } = w.first;
  await w.first.post('/ai/conversation/email', { thread_id, email: 'guest@example.com' });
  await w.reply('Sí.');
  await w.reply('Detrás del cobertizo.');
  travel(15_000);
  await w.reply('Hay toallas.');
  for (const wait of [20_000, MINUTE]) {
    travel(wait);
    await w.jobs.drain();
    const mails = await readOutbox(w.settings.DATA_DIR, 'guest@example.com');
    expect(mails).toMatchObject([{ link: w.qr.url }]);
    expect(mails[0].text).toContain('Sí.\n\nDetrás del cobertizo.\n\nHay toallas.');
  }
});

test('a mail says once that the chat has more, however many replies it holds back', async () => {
  const w = await startWithHome({ timeZone: 'UTC' });
  const guest = await w.guest(await w.stay(w.owner, w.propertyId, day(-2), day(2)));
  const { thread_id } = guest;
  await guest.ask(UNKNOWN);
  await guest.post('/ai/conversation/email', { thread_id, email: 'guest@example.com' });
  for (const message of ['The door code is 4821.', 'Yes.', 'The gate code is 7395.']) {
    await w.succeed(w.owner.post(`/api/inbox/${thread_id}/reply`, { message }));
  }
  travel(2 * MINUTE);
  await w.jobs.drain();
  const [{ text }] = await readOutbox(w.settings.DATA_DIR, 'guest@example.com');
  expect(text).toMatch(/^Yes\.\n\nYour host has sent something that only the chat shows\./);
  expect(text.match(/only the chat shows/g)).toHaveLength(1);
});

test('a language model translates both sides, but is never sent a code', async () => {
  const model = await startFakeLanguageModel(({ messages }) =>
    says(messages[0].content.includes('Deutsch') ? 'Ja, im Garten.' : 'Is there a sauna here?'),
  );
  onTestFinished(model.stop);
  const w = await startWithGuest(model.settings);
  await w.first.ask('Gibt es hier eigentlich eine Sauna?', { askHost: true });
  await w.reply('Yes, it is in the garden.');
  await w.reply('Use 4821 to open it.');
  await w.jobs.drain();

  expect((await w.owner.get(w.path)).body.messages[0]).toMatchObject({
    content: 'Is there a sauna here?',
    original: { content: 'Gibt es hier eigentlich eine Sauna?', language: 'de' },
  });
  expect((await w.first.history()).messages).toMatchObject([
    { content: 'Gibt es hier eigentlich eine Sauna?' },
    { outcome: 'host' },
    { content: 'Ja, im Garten.', original: { content: 'Yes, it is in the garden.' } },
    { content: 'Use 4821 to open it.' },
  ]);
  expect(JSON.stringify(model.requests)).not.toMatch(/\b4821\b/);
});

test('a guest never sees a login name under a reply, and the team always knows who wrote it', async () => {
  const w = await startWithGuest();
  await w.first.ask(UNKNOWN);
  const house = { name: 'Test Cottage', propertyType: 'Cottage', location: 'Here' };
  const manager = await w.host('manager');
  await w.appoint(w.owner, manager, w.propertyId);
  await w.owner.put(`/api/property/${w.propertyId}`, { ...house, contactName: 'Front desk' });
  await w.reply('One');
  await manager.post(`${w.path}/reply`, { message: 'Two' });
  await manager.put('/api/users/profile', { fullName: 'Demo Manager' });
  await manager.post(`${w.path}/reply`, { message: 'Three' });

  const senders = ({ messages }) => messages.flatMap(({ sender }) => sender ?? []);
  expect(senders(await w.first.history())).toEqual(['Front desk', 'Test Cottage', 'Demo Manager']);
  expect(senders((await w.owner.get(w.path)).body)).toEqual(['owner', 'manager', 'Demo Manager']);
});

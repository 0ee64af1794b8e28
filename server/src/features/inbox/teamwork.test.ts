import { expect, test } from 'vitest';
import { startLetting } from '../../../test/letting.ts';
import { refusal, travel } from '../../../test/start-app.ts';
import { startReceiver } from '../../../test/webhook-receiver.ts';

async function startTalking(settings) {
  const w = await startLetting({}, settings);
  const manager = await w.host('manager');
  await w.appoint(w.owner, manager, w.propertyId);
  const stay = await w.book({ doorCode: '7391' });
  const guest = await w.guest(stay);
  await guest.ask('Is there a sauna?');
  const path = `/api/inbox/${guest.thread_id}`;
  return {
    ...w,
    manager,
    stay,
    mara: guest,
    path,
    thread: (user = w.owner) => w.succeed(user.get(path)),
  };
}

test('a note reaches the team, and nothing that a guest or another program is sent', async () => {
  const w = await startTalking({ OUTBOUND_ALLOW: '127.0.0.1' });
  const { mara, succeed } = w;
  const receiver = await startReceiver();
  await succeed(w.owner.post('/api/webhooks', { url: receiver.url, topics: ['messages'] }));
  await succeed(
    mara.post('/ai/conversation/email', { thread_id: mara.thread_id, email: 'mara@example.com' }),
  );
  await succeed(w.manager.post(`${w.path}/notes`, { text: 'Zqnote: complains a lot' }));
  expect(await w.thread()).toMatchObject({
    state: 'waiting',
    notes: [{ author: 'manager', isMine: false }],
  });

  await succeed(w.owner.post(`${w.path}/reply`, { message: 'No sauna.' }));
  await w.live('03-01T12:05');
  const sent = JSON.stringify([
    await mara.history(),
    await succeed(mara.get('/ai/open')),
    await w.mails(),
    receiver.calls,
  ]);
  expect(sent).toContain('No sauna.');
  expect(sent).not.toContain('Zqnote');
});

test('an assignee is told, finds it under their own, and loses it with the home', async () => {
  const w = await startTalking();
  const assign = (userId) => w.owner.put(`${w.path}/assignee`, { userId });
  expect((await assign((await w.host('stranger')).userId)).status).toBe(404);
  await w.succeed(assign(w.manager.userId));
  await w.live();
  expect((await w.mails('manager@example.com')).map(({ subject }) => subject)).toContain(
    'Test Cottage: a conversation was given to you',
  );
  expect((await w.manager.get('/api/inbox?filter=mine')).body.threads).toMatchObject([
    { assignee: { name: 'manager' } },
  ]);
  expect((await w.owner.get('/api/inbox?filter=mine')).body.threads).toEqual([]);

  await w.succeed(w.owner.delete(`/api/team/${w.manager.userId}`));
  expect((await w.thread()).assignee).toBeNull();
});

test('the sign that a colleague is replying is for the others, and lapses', async () => {
  const w = await startTalking();
  await w.succeed(w.manager.post(`${w.path}/typing`, { isTyping: true }));
  expect((await w.thread()).typing).toMatchObject([{ name: 'manager' }]);
  expect(await w.thread(w.manager)).toMatchObject({ typing: [], isUnread: true });
  travel(21_000);
  expect((await w.thread()).typing).toEqual([]);
});

test('a saved reply is filled with the door code only while that is open to the guest', async () => {
  const w = await startTalking();
  const { stay, placeholders } = await w.thread();
  expect(stay._id).toBe(w.stay._id);
  expect(placeholders).toMatchObject({
    name: 'Mara',
    wifiPassword: 'low-tide-lantern',
    checkOut: expect.stringMatching(/^Sunday, March 14, 11/),
  });
  expect(placeholders).not.toHaveProperty('doorCode');
  await w.live('03-11T12:00');
  expect((await w.thread()).placeholders.doorCode).toBe('7391');

  await w.edit(w.stay, { status: 'cancelled' });
  const cancelled = await w.thread();
  expect(cancelled.stay.status).toBe('cancelled');
  expect(Object.keys(cancelled.placeholders).sort()).toEqual([
    'checkIn',
    'checkOut',
    'name',
    'property',
  ]);
});

test("an owner's saved replies are offered to their managers, and a wrong placeholder is refused", async () => {
  const w = await startTalking();
  await w.succeed(
    w.owner.post('/api/saved-replies', { title: 'Wi-Fi', text: 'It is {{wifiPassword}}.' }),
  );
  expect((await w.manager.get('/api/saved-replies')).body).toMatchObject([
    { title: 'Wi-Fi', isMine: false },
  ]);
  expect((await (await w.host('stranger')).get('/api/saved-replies')).body).toEqual([]);
  expect(
    await w.owner.post('/api/saved-replies', { title: 'Oops', text: '{{wifi}}' }),
  ).toMatchObject(refusal(400, 'INVALID_INPUT'));
});

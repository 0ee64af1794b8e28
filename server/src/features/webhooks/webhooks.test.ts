import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { startLetting } from '../../../test/letting.ts';
import { startReceiver } from '../../../test/webhook-receiver.ts';

async function startListening(topics, by = (w) => w.owner) {
  const w = await startLetting({}, { OUTBOUND_ALLOW: '127.0.0.1' });
  const [user, receiver] = [await by(w), await startReceiver()];
  const hook = await w.succeed(user.post('/api/webhooks', { url: receiver.url, topics }));
  /** Those since the last look, in the order in which they happened. */
  async function events(time) {
    await w.live(time);
    return receiver.calls
      .splice(0)
      .map(({ body }) => JSON.parse(body))
      .sort((a, b) => a.id.localeCompare(b.id));
  }
  const log = () => w.succeed(user.get(`/api/webhooks/${hook._id}/deliveries`));
  return { ...w, user, receiver, hook, events, log };
}

test('a stay is announced, signed, when it is added and whenever it changes, and never with its way in', async () => {
  const w = await startListening(['stays']);
  const stay = await w.book({ doorCode: '7391' });
  await w.book({}, '2027-04-01', '2027-04-03');
  await w.live();
  const [{ headers, body }] = w.receiver.calls;
  const signed = createHmac('sha256', Buffer.from(w.hook.secret.slice(6), 'base64')).update(
    `${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`,
  );
  expect(headers['webhook-signature']).toBe(`v1,${signed.digest('base64')}`);
  const added = await w.events();
  expect(added).toMatchObject([
    { type: 'stay.created', data: { _id: stay._id, guestName: 'Mara' } },
    { type: 'stay.created' },
  ]);
  expect(JSON.stringify(added)).not.toMatch(new RegExp(`\\b(7391|${stay.pin}|${stay.shortId})\\b`));

  await w.edit(stay, { guestName: 'Mara' });
  await (await w.guest(stay)).ask('Is there a sauna?');
  expect(await w.events()).toEqual([]);
  await w.edit(stay, { status: 'cancelled' });
  expect(await w.events()).toMatchObject([
    { type: 'stay.updated', data: { _id: stay._id, status: 'cancelled' } },
  ]);
});

test('messages, requests and tasks are announced with their codes blanked, and previews are not', async () => {
  const w = await startListening(['messages', 'requests', 'tasks']);
  const stay = await w.book({ hasTimedMessages: false }, '2027-02-27', '2027-03-02');
  await (await w.inThread(w.owner, `?propertyId=${w.propertyId}`)).ask('Hello');
  const guest = await w.guest(stay);
  const { run_id } = await guest.ask('What is the door code? Is it 4821?');
  expect(await w.events()).toMatchObject([
    {
      type: 'message.created',
      data: { author: 'guest', text: 'What is the door code? Is it ••••?' },
    },
    { type: 'message.created', data: { author: 'assistant', text: null } },
  ]);

  const extra = await w.succeed(
    w.owner.post('/api/extras', {
      kind: 'other',
      name: 'Wood',
      price: { amount: 5, currency: 'EUR' },
      propertyIds: [w.propertyId],
    }),
  );
  await guest.post('/ai/request', {
    thread_id: guest.thread_id,
    extraId: extra._id,
    note: 'Use 4821',
  });
  const [request] = await w.succeed(w.owner.get('/api/requests'));
  await w.owner.post(`/api/requests/${request._id}/decision`, { status: 'approved' });
  const task = await w.succeed(w.owner.post('/api/tasks', { messageId: run_id }));
  await w.owner.put(`/api/tasks/${task._id}`, { isDone: true });
  await guest.post('/ai/stay/leave', { hasLeft: true });
  await w.succeed(w.owner.put(`/api/turnovers/${stay._id}`, { isDone: true }));
  const events = await w.events();
  expect(events.map(({ type }) => type).filter((type) => type !== 'message.created')).toEqual([
    'request.created',
    'request.updated',
    'task.created',
    'task.updated',
    'turnover.updated',
  ]);
  expect(JSON.stringify(events)).not.toMatch(/\b4821\b/);
});

test('the log follows a delivery through failure and retry, under one id', async () => {
  const w = await startListening(['stays']);
  w.receiver.status = 503;
  await w.book();
  const [first] = await w.events();
  expect(await w.log()).toMatchObject([
    { _id: first.id, state: 'pending', tries: 1, problem: 'The webhook answered with 503.' },
  ]);
  w.receiver.status = 403;
  await w.events('03-01T12:01');
  expect(await w.log()).toMatchObject([{ state: 'failed', tries: 2 }]);
  expect((await w.owner.get('/api/today')).body.failures).toMatchObject([
    { kind: 'webhook', count: 1 },
  ]);

  expect((await w.owner.get('/api/webhooks')).body).toMatchObject([
    { problem: expect.stringContaining('answered with') },
  ]);

  w.receiver.status = 200;
  await w.succeed(w.owner.post(`/api/webhooks/${w.hook._id}/test`));
  expect(await w.events()).toMatchObject([{ id: first.id }, { type: 'test' }]);
  expect(await w.log()).toMatchObject([{ state: 'delivered' }, { state: 'delivered', tries: 3 }]);
});

test("what is queued for a manager's webhook is dropped when they are removed", async () => {
  const w = await startListening(['stays'], async ({ host, appoint, owner, propertyId }) => {
    const manager = await host('manager');
    await appoint(owner, manager, propertyId);
    return manager;
  });
  await w.book();
  await w.succeed(w.owner.delete(`/api/team/${w.user.userId}`));
  expect(await w.events()).toEqual([]);
  expect(await w.log()).toMatchObject([{ state: 'dropped' }]);
});

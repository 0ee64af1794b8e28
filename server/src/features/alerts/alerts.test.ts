import { createHmac } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { startFakePushService } from '../../../test/fake-push-service.ts';
import { readOutbox } from '../../../test/outbox.ts';
import { startApp, startWithHome, travel } from '../../../test/start-app.ts';
import { startReceiver } from '../../../test/webhook-receiver.ts';
import { HOUR, MINUTE } from '../../db/time.ts';

const UNKNOWN = 'Is there a sauna?';
const LOOPBACK = { OUTBOUND_ALLOW: '127.0.0.1' };

async function alertsTo(world, name = 'owner') {
  await world.jobs.drain();
  const mails = await readOutbox(world.settings.DATA_DIR, `${name}@example.com`);
  return mails.map(({ subject }) => subject).filter((subject) => subject.includes('Test Cottage'));
}

test('a burst is one alert, an emergency breaks through, and silence brings one reminder', async () => {
  const w = await startWithHome();
  const guest = await w.guest(w.qr);
  await guest.ask('Where can we park?');
  expect(await alertsTo(w)).toEqual([]);

  await guest.ask(UNKNOWN);
  await guest.ask('I want to talk to a person', { askHost: true });
  expect(await alertsTo(w)).toEqual(['Test Cottage: a guest needs you']);
  expect(await w.lastMail('owner@example.com')).toMatchObject({
    text: expect.stringContaining(UNKNOWN),
    link: `http://localhost:3000/inbox/${guest.thread_id}`,
  });

  travel(16 * MINUTE);
  expect((await alertsTo(w)).slice(1)).toEqual(['Test Cottage: a guest is still waiting']);
  await guest.ask('I smell gas');
  expect((await alertsTo(w)).slice(2)).toEqual(['EMERGENCY at Test Cottage']);

  await w.owner.post(`/api/inbox/${guest.thread_id}/reply`, { message: 'On my way.' });
  await w.owner.post(`/api/inbox/${guest.thread_id}/state`, { action: 'resolve' });
  travel(HOUR);
  expect(await alertsTo(w)).toHaveLength(3);
});

test('a host who is chatting is alerted only when they stop replying', async () => {
  const w = await startWithHome();
  const guest = await w.guest(w.qr);
  const reply = () => w.owner.post(`/api/inbox/${guest.thread_id}/reply`, { message: 'Yes.' });
  await guest.ask('Hello');
  await reply();
  await guest.ask('One more thing');
  await reply();
  travel(2 * MINUTE);
  expect(await alertsTo(w)).toEqual([]);
  await guest.ask('And another');
  travel(2 * MINUTE);
  expect(await alertsTo(w)).toHaveLength(1);
});

test('visitors raise five alerts an hour at most, and do not use up those of guests', async () => {
  const w = await startWithHome();
  const embed = await w.code(w.owner, w.propertyId, {
    type: 'embed',
    origins: ['https://a.example'],
  });
  for (let count = 0; count < 8; count++) await (await w.guest(embed)).ask(UNKNOWN);
  expect(await alertsTo(w)).toHaveLength(5);
  await (await w.guest(w.qr)).ask(UNKNOWN);
  expect(await alertsTo(w)).toHaveLength(6);
  expect((await w.owner.get('/api/inbox/counts')).body.waiting).toBe(9);
});

test("one code's guests raise twenty alerts an hour at most, emergencies apart", async () => {
  const w = await startWithHome({}, { RATE_LIMITS: 'on' });
  for (let count = 0; count < 22; count++) await (await w.guest(w.qr)).ask(UNKNOWN);
  await (await w.guest(w.qr)).ask('I smell gas');
  expect(await alertsTo(w)).toHaveLength(21);
});

test('each person chooses, and a removed manager gets not even a queued alert', async () => {
  const w = await startWithHome();
  const [stays, leaves] = [await w.host('stays'), await w.host('leaves')];
  for (const manager of [stays, leaves]) await w.appoint(w.owner, manager, w.propertyId);
  await w.owner.put('/api/alerts', { email: false });
  await (await w.guest(w.qr)).ask(UNKNOWN);
  await leaves.post('/api/invitation/leave-property', { propertyId: w.propertyId });
  expect(await alertsTo(w, 'stays')).toHaveLength(1);
  expect([await alertsTo(w, 'leaves'), await alertsTo(w)]).toEqual([[], []]);
});

test('a queued alert survives a restart, and two instances send it once', async () => {
  const w = await startWithHome();
  await (await w.guest(w.qr)).ask(UNKNOWN);
  await w.app.close();
  const instances = [await startApp(w.settings), await startApp(w.settings)];
  await Promise.all(instances.map(({ jobs }) => jobs.drain()));
  expect(await alertsTo(instances[0])).toHaveLength(1);
});

test('a webhook is signed, retried under one id, and its failure is shown meanwhile', async () => {
  const w = await startWithHome({}, LOOPBACK);
  const receiver = await startReceiver();
  const { webhook } = await w.succeed(w.owner.put('/api/alerts', { webhookUrl: receiver.url }));
  receiver.status = 500;
  await (await w.guest(w.qr)).ask(UNKNOWN);
  expect(await alertsTo(w)).toHaveLength(1);
  expect((await w.owner.get('/api/alerts')).body.failures).toMatchObject([
    { channel: 'webhook', problem: 'The webhook answered with 500.', retryAt: expect.any(String) },
  ]);

  receiver.status = 204;
  travel(MINUTE);
  await w.jobs.drain();
  const [first, { headers, body }] = receiver.calls;
  const signature = createHmac('sha256', Buffer.from(webhook.secret.slice(6), 'base64'))
    .update(`${first.headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`)
    .digest('base64');
  expect(headers['webhook-signature']).toBe(`v1,${signature}`);
  expect(JSON.parse(body)).toMatchObject({
    type: 'question',
    text: UNKNOWN,
    property: { _id: w.propertyId },
  });
  expect((await w.owner.get('/api/alerts')).body.failures).toEqual([]);
});

test('a private address is refused unless the operator allows it', async () => {
  const w = await startWithHome();
  const receiver = await startReceiver();
  await w.owner.put('/api/alerts', { webhookUrl: receiver.url });
  const { problem } = await w.succeed(w.owner.post('/api/alerts/test', { channel: 'webhook' }));
  expect(problem).toMatch(/private/);
  expect(receiver.calls).toEqual([]);
});

test('a device gets pushes until its subscription dies or its session ends', async () => {
  const w = await startWithHome({}, LOOPBACK);
  const service = await startFakePushService();
  onTestFinished(service.stop);
  const subscribe = () => w.succeed(w.owner.post('/api/alerts/push', service.subscription));
  await subscribe();
  await subscribe();
  await (await w.guest(w.qr)).ask('I smell gas');
  await w.jobs.drain();
  expect(service.received).toMatchObject([
    {
      title: 'EMERGENCY at Test Cottage',
      body: expect.stringMatching(/^I smell gas.*has been told/s),
    },
  ]);

  service.status = 410;
  await w.owner.post('/api/alerts/test', { channel: 'push' });
  expect((await w.owner.get('/api/alerts')).body.pushEndpoints).toEqual([]);

  service.status = 201;
  await subscribe();
  await w.owner.post('/api/auth/logout');
  await (await w.guest(w.qr)).ask(UNKNOWN);
  await w.jobs.drain();
  expect(service.received).toHaveLength(1);
});

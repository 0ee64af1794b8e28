import { expect, test } from 'vitest';
import { startWithHome, travel } from '../../../test/start-app.ts';
import { startReceiver } from '../../../test/webhook-receiver.ts';
import { HOUR, MINUTE } from '../../db/time.ts';

const SAUNA = 'Is there a sauna?';
const GAS = 'I smell gas in the kitchen';

/** A guest has asked about the sauna, and the host has read that. */
async function startTyping() {
  const w = await startWithHome({}, { OUTBOUND_ALLOW: '127.0.0.1' });
  const receiver = await startReceiver();
  await w.succeed(w.owner.put('/api/alerts', { email: false, webhookUrl: receiver.url }));
  const guest = await w.guest(w.qr);
  const path = `/api/inbox/${guest.thread_id}`;
  const thread = () => w.succeed(w.owner.get(path));
  /** The alerts since the last call. */
  async function alerts() {
    await w.jobs.drain();
    return receiver.calls.splice(0).map(({ body }) => JSON.parse(body));
  }
  await guest.ask(SAUNA);
  await alerts();
  return {
    ...w,
    receiver,
    ask: guest.ask,
    thread,
    alerts,
    seen: (await thread()).position,
    reply: (seen) => w.succeed(w.owner.post(`${path}/reply`, { message: 'It is out back.', seen })),
    act: async (action, seen) =>
      (await w.succeed(w.owner.post(`${path}/state`, { action, seen }))).state,
  };
}

test('no reply ends an emergency: its failed alert is retried, and reminders go on until it is acknowledged', async () => {
  const w = await startTyping();
  w.receiver.status = 500;
  await w.ask(GAS);
  await w.alerts();
  await w.reply(w.seen);
  await w.reply();
  const listed = await w.succeed(w.owner.get('/api/inbox?filter=emergency'));
  expect(listed.threads).toMatchObject([{ state: 'emergency', excerpt: GAS }]);

  w.receiver.status = 200;
  travel(6 * MINUTE);
  expect((await w.alerts()).map(({ title }) => title).sort()).toEqual([
    'EMERGENCY at Test Cottage',
    'Not yet acknowledged: EMERGENCY at Test Cottage',
  ]);

  expect(await w.act('acknowledge')).toBe('waiting');
  travel(2 * HOUR);
  expect(await w.alerts()).toEqual([]);
  await w.ask('Now there is a fire');
  expect(await w.thread()).toMatchObject({ state: 'emergency', excerpt: 'Now there is a fire' });
  expect(await w.alerts()).toMatchObject([{ type: 'emergency' }]);
});

test.for(['resolve', 'acknowledge'])(
  '%s does not end an emergency that its author had not seen',
  async (action) => {
    const w = await startTyping();
    await w.ask(GAS);
    expect(await w.act(action, w.seen)).toBe('emergency');
    expect(await w.act(action, (await w.thread()).position)).not.toBe('emergency');
  },
);

test.for([
  ['Do you have a piano?', 'question', false],
  ['We are locked out', 'reminder', true],
])(
  'a reply leaves "%s" waiting if it came meanwhile, and the team hears of it',
  async ([text, type, isUrgent]) => {
    const w = await startTyping();
    await w.ask(text);
    await w.alerts();
    await w.reply(w.seen);
    expect(await w.thread()).toMatchObject({ state: 'waiting', isUrgent, isUnread: true });
    travel(6 * MINUTE);
    expect(await w.alerts()).toMatchObject([{ type, text }]);

    await w.reply((await w.thread()).position);
    expect(await w.thread()).toMatchObject({ state: 'person', isUnread: false });
  },
);

test('a message that the assistant has answered meanwhile keeps nobody waiting', async () => {
  const w = await startTyping();
  await w.ask('Where can we park?');
  await w.reply(w.seen);
  expect((await w.thread()).state).toBe('person');
});

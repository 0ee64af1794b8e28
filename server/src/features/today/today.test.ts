import { expect, onTestFinished, test } from 'vitest';
import { ics, startFeed } from '../../../test/feeds.ts';
import { startLetting } from '../../../test/letting.ts';
import { travel } from '../../../test/start-app.ts';
import { startReceiver } from '../../../test/webhook-receiver.ts';
import { enqueue } from '../../domain/base/job-queue.ts';

const today = (w, user = w.owner) => w.succeed(user.get('/api/today'));

const NOTHING = {
  threads: [],
  waiting: 0,
  requests: [],
  questions: [],
  arrivals: [],
  turnovers: [],
  tasks: [],
  toConfirm: 0,
  calendars: [],
  failures: [],
};

test('guests wait in the order of gravity, then of their wait, and only for their own team', async () => {
  const w = await startLetting();
  expect(await today(w)).toEqual(NOTHING);
  const messages = ['Is there a sauna?', 'Is there a gym?', 'We are locked out', 'I smell gas'];
  for (const message of messages) {
    await (await w.guest(w.qr)).ask(message);
    travel(60_000);
  }
  expect((await today(w)).threads.map(({ excerpt }) => excerpt)).toEqual(
    [3, 2, 0, 1].map((at) => messages[at]),
  );
  expect(await today(w, await w.host('stranger'))).toEqual(NOTHING);
});

test('a request is listed once, and its conversation only if that needs more', async () => {
  const w = await startLetting();
  const price = { amount: 5, currency: 'EUR' };
  const { _id: extraId } = await w.succeed(
    w.owner.post('/api/extras', {
      kind: 'other',
      name: 'Wood',
      price,
      propertyIds: [w.propertyId],
    }),
  );
  const guest = await w.guest(w.qr);
  await guest.post('/ai/request', { thread_id: guest.thread_id, extraId });
  expect(await today(w)).toMatchObject({ waiting: 0, requests: [{ title: 'Wood' }] });
  await guest.ask('Is there a sauna?');
  expect(await today(w)).toMatchObject({ waiting: 1, requests: [{ title: 'Wood' }] });
});

test("an arrival is listed on its home's day, with what it lacks until that is mended", async () => {
  const w = await startLetting({ timeZone: 'Pacific/Auckland' });
  await w.essentials(w.owner, w.propertyId, { doorCode: '' });
  const before = await w.book({}, '2027-03-07', '2027-03-10');
  const stay = await w.book();
  await w.live('03-09T10:59');
  expect((await today(w)).arrivals).toEqual([]);

  await w.live('03-09T22:30');
  expect((await today(w)).arrivals).toMatchObject([
    {
      _id: stay._id,
      times: { checkIn: '16:00' },
      sameDay: { checkIn: true, checkOut: false },
      needs: ['doorCode', 'clean', 'link'],
      turnoverId: before._id,
    },
  ]);
  await w.edit(stay, { doorCode: '7391' });
  await w.succeed(w.owner.put(`/api/turnovers/${before._id}`, { isDone: true }));
  await w.guest(stay);
  expect((await today(w)).arrivals).toMatchObject([{ needs: [] }]);
  await w.edit(stay, { status: 'cancelled' });
  expect((await today(w)).arrivals).toEqual([]);
});

test("a calendar's stays are counted, and confirmed together but for one that overlaps", async () => {
  const w = await startLetting({}, { OUTBOUND_ALLOW: '127.0.0.1' });
  const events = ['05', '10', '20'].map((day) => [
    day,
    `2027-04-${day}`,
    `2027-04-${day.at(0)}8`,
    'CLOSED - Not available',
  ]);
  const feed = await startFeed(onTestFinished, ics('booking', events));
  await w.book({}, '2027-04-17', '2027-04-19');
  const calendar = await w.succeed(
    w.owner.post('/api/calendars', { propertyId: w.propertyId, url: feed.url }),
  );
  expect((await today(w)).toConfirm).toBe(3);

  const ids = (await w.owner.get('/api/stays/today')).body.unconfirmed.map(({ _id }) => _id);
  expect((await w.owner.post('/api/stays/confirm', { ids })).body).toEqual({
    changed: 2,
    skipped: [ids[1]],
  });
  // A colleague with the same list on their screen cancels no stay that is confirmed by now.
  expect((await w.owner.post('/api/stays/confirm', { ids, status: 'cancelled' })).body).toEqual({
    changed: 1,
    skipped: [ids[0], ids[2]],
  });

  feed.body = 'Not found';
  await w.owner.post(`/api/calendars/${calendar._id}/sync`);
  expect(await today(w)).toMatchObject({
    toConfirm: 0,
    calendars: [{ problem: 'not-a-calendar' }],
  });
});

test("alerts that fail are listed, and for the owner a manager's too", async () => {
  const w = await startLetting({}, { OUTBOUND_ALLOW: '127.0.0.1' });
  const [manager, receiver] = [await w.host('manager'), await startReceiver()];
  await w.appoint(w.owner, manager, w.propertyId);
  receiver.status = 500;
  await manager.put('/api/alerts', { webhookUrl: receiver.url });
  await (await w.guest(w.qr)).ask('Is there a sauna?');
  await w.live();
  expect((await today(w, manager)).failures).toEqual([{ kind: 'alert', name: '', count: 1 }]);
  expect((await today(w)).failures).toEqual([{ kind: 'colleague', name: 'manager', count: 1 }]);
});

test('the morning mail has the same list, once a day at the chosen hour, and holds no code', async () => {
  const w = await startLetting();
  await enqueue(w.db, 'mornings', null, { id: 'mornings' });
  await w.book({}, '2027-03-02', '2027-03-04');
  await (await w.guest(w.qr)).ask('The code 4821 does not work, we are locked out');
  await w.owner.post('/api/tasks', { propertyId: w.propertyId, text: 'Change 4821 on the lock' });
  await w.owner.put('/api/alerts', { morningMail: { at: '07:30', timeZone: 'Europe/Paris' } });
  const mails = async (...times) => {
    await w.live(...times);
    return (await w.mails('owner@example.com')).filter(({ subject }) =>
      subject.startsWith('Porchlight: '),
    );
  };
  expect(await mails('03-02T06:28')).toEqual([]);
  const [{ text }, ...others] = await mails('03-02T06:30', '03-02T06:32');
  expect(others).toEqual([]);
  expect(text).toMatch(/^Guests waiting\n- URGENT · Test Cottage · waiting for 1[89] hr/);
  expect(text).toMatch(/Arrivals\n- 16:00 · Test Cottage · Mara · open task · link not opened/);
  expect(text).toContain('Change •••• on the lock');
  expect(text).not.toMatch(/\b4821\b/);

  await w.owner.put('/api/alerts', { email: true });
  expect(await mails('03-03T06:31')).toHaveLength(2);
  await w.owner.put('/api/alerts', { morningMail: null });
  expect(await mails('03-04T06:31')).toHaveLength(2);
});

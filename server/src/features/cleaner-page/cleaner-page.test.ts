import { serverText } from '@porchlight/shared/i18n/server-texts';
import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { startLetting } from '../../../test/letting.ts';
import { photoForm } from '../../../test/photos.ts';
import { refusal } from '../../../test/start-app.ts';

const pathOf = (url) => new URL(url).pathname;

/** Mara leaves on the 14th, when Jon arrives. */
async function startCleaning() {
  const w = await startLetting();
  const { owner, anonymous, succeed } = w;
  const cleaner = await succeed(
    owner.post('/api/cleaners', { name: 'Ana', propertyIds: [w.propertyId] }),
  );
  const api = `/api${pathOf(cleaner.url)}`;
  const mara = await w.book({
    guestEmail: 'mara@example.com',
    guestPhone: '+33612345678',
    doorCode: '7391',
  });
  const jon = await w.book({ guestName: 'Jon', guestCount: 3 }, '2027-03-14', '2027-03-20');
  const feed = async () => String(await succeed(anonymous.get(pathOf(cleaner.calendarUrl))));
  return {
    ...w,
    cleaner,
    api,
    mara,
    jon,
    feed,
    page: () => succeed(anonymous.get(api)),
    mark: (more) =>
      anonymous.post(`${api}/turnover`, { turnoverId: mara._id, isDone: true, ...more }),
    events: async () =>
      new ICAL.Component(ICAL.parse(await feed()))
        .getAllSubcomponents('vevent')
        .map((it) => new ICAL.Event(it)),
  };
}

test('a turnover follows its stays: a late check-out, a cancelled arrival, a cancelled stay', async () => {
  const w = await startCleaning();
  const first = async () => (await w.page()).turnovers[0];
  expect(await first()).toMatchObject({
    from: { date: '2027-03-14', time: '11:00' },
    deadline: { date: '2027-03-14', time: '16:00' },
    guestCount: 3,
  });
  const [{ uid }] = await w.events();

  const extra = await w.succeed(
    w.owner.post('/api/extras', {
      kind: 'late-check-out',
      name: 'Late',
      time: '13:00',
      price: { amount: 20, currency: 'EUR' },
      propertyIds: [w.propertyId],
    }),
  );
  const guest = await w.guest(w.mara);
  await w.succeed(guest.post('/ai/request', { thread_id: guest.thread_id, extraId: extra._id }));
  const [request] = await w.succeed(w.owner.get('/api/requests'));
  await w.succeed(w.owner.post(`/api/requests/${request._id}/decision`, { status: 'approved' }));
  expect((await first()).from.time).toBe('13:00');
  const [event] = await w.events();
  expect([event.uid, event.summary, `${event.startDate}`, `${event.endDate}`]).toEqual([
    uid,
    'Clean Test Cottage',
    '2027-03-14T12:00:00Z',
    '2027-03-14T15:00:00Z',
  ]);

  await w.edit(w.jon, { status: 'cancelled' });
  expect(await first()).toMatchObject({ deadline: null, guestCount: null });
  await w.edit(w.mara, { status: 'cancelled' });
  expect([await first(), await w.events()]).toEqual([undefined, []]);
});

test('it cannot be finished before its day, and a stay that is extended needs it again', async () => {
  const w = await startCleaning();
  expect(await w.mark()).toMatchObject(refusal(409, 'TOO_EARLY'));
  await w.live('03-14T11:00');
  await Promise.all(['ready.beds', 'ready.floors'].map((item) => w.succeed(w.mark({ item }))));
  await w.succeed(w.mark());
  const [done] = (await w.page()).turnovers;
  expect(done.doneBy).toBe('Ana');
  expect(done.checklist.filter(({ isChecked }) => isChecked).map(({ item }) => item)).toEqual([
    'ready.beds',
    'ready.floors',
  ]);

  await w.edit(w.jon, { status: 'cancelled' });
  await w.edit(w.mara, { checkOut: '2027-03-15' });
  expect((await w.page()).turnovers).toMatchObject([
    {
      doneAt: null,
      checklist: expect.not.arrayContaining([expect.objectContaining({ isChecked: true })]),
    },
  ]);
});

test('a stay that is cancelled once it has begun leaves its home to be cleaned from that day', async () => {
  const w = await startCleaning();
  const days = async () =>
    (await w.page()).turnovers.map(({ from, deadline }) => [from.date, deadline?.date]);
  await w.live('03-12T12:00');
  await w.edit(w.mara, { status: 'cancelled' });
  await w.live('03-13T12:00');
  await w.edit(w.mara, { status: 'cancelled' });
  expect((await days())[0]).toEqual(['2027-03-12', '2027-03-14']);
  await w.succeed(w.mark());

  await w.book({}, '2027-03-10', '2027-03-13');
  expect(await days()).toEqual([
    ['2027-03-13', '2027-03-14'],
    ['2027-03-20', undefined],
  ]);
});

test('an unfinished one stays listed until the next guests have come', async () => {
  const w = await startCleaning();
  await w.edit(w.jon, { checkIn: '2027-03-17' });
  const listed = async (time) => {
    await w.live(time);
    return (await w.page()).turnovers.some(({ _id }) => _id === w.mara._id);
  };
  expect([await listed('03-17T12:00'), await listed('03-18T12:00')]).toEqual([true, false]);
});

test("neither link shows a guest's name, contact, words or code, and the way in is on the page alone", async () => {
  const w = await startCleaning();
  await w.succeed(
    w.owner.post('/api/cleaning', {
      propertyIds: [w.propertyId],
      note: 'Key with the baker',
      checklist: ['Water the basil'],
    }),
  );
  await w.live('03-11T12:00');
  const guest = await w.guest(w.mara);
  await guest.ask('Is there a sauna?');
  const { run_id } = await guest.ask(
    'The tap leaks. Come in with 7391, or ring +33 6 12 34 56 78 or mara@example.com',
  );
  const task = await w.succeed(w.owner.post('/api/tasks', { messageId: run_id }));
  expect((await w.page()).tasks).toEqual([]);
  await w.succeed(w.owner.put(`/api/tasks/${task._id}`, { cleanerId: w.cleaner._id }));

  const page = await w.page();
  expect(page.tasks).toMatchObject([
    { text: 'The tap leaks. Come in with ••••, or ring •••• or ••••' },
  ]);
  expect(page.homes).toMatchObject([{ note: 'Key with the baker' }]);
  expect(page.turnovers[0].checklist).toEqual([{ item: 'Water the basil', isChecked: false }]);
  const feed = await w.feed();
  expect(JSON.stringify(page) + feed).not.toMatch(
    /Mara|mara@|Jon\b|sauna|\b(7391|4821)\b|612345678|guest-chat/,
  );
  expect(feed).not.toMatch(/baker|\/clean\//);
  const calendarToken = w.cleaner.calendarUrl.match(/([^/]+)\.ics$/)[1];
  expect((await w.anonymous.get(`/api/clean/${calendarToken}`)).status).toBe(404);
});

test('removing a cleaner ends both links at once', async () => {
  const w = await startCleaning();
  const statuses = () =>
    Promise.all(
      [pathOf(w.cleaner.url), w.api, pathOf(w.cleaner.calendarUrl)].map(
        async (path) => (await w.anonymous.get(path)).status,
      ),
    );
  expect(await statuses()).toEqual([200, 200, 200]);
  expect(String((await w.anonymous.get(pathOf(w.cleaner.url))).body)).not.toContain('manifest');
  await w.succeed(w.owner.delete(`/api/cleaners/${w.cleaner._id}`));
  expect(await statuses()).toEqual([404, 404, 404]);
  expect((await w.mark()).status).toBe(404);
});

test("a link reaches no other home, and a manager's goes with them", async () => {
  const w = await startCleaning();
  const other = await w.home(w.owner, { timeZone: 'UTC' });
  const stay = await w.stay(w.owner, other, '2027-02-27', '2027-03-01');
  expect((await w.mark({ turnoverId: stay._id })).status).toBe(404);
  expect(
    (await w.anonymous.post(`${w.api}/problem`, { propertyId: other, text: 'Hi' })).status,
  ).toBe(404);

  const manager = await w.host('manager');
  await w.appoint(w.owner, manager, w.propertyId);
  const theirs = await w.succeed(
    manager.post('/api/cleaners', { name: 'Bea', propertyIds: [w.propertyId] }),
  );
  expect((await manager.get('/api/cleaners')).body).toMatchObject([
    { name: 'Ana', url: null },
    { url: theirs.url },
  ]);
  await w.succeed(w.owner.delete(`/api/team/${manager.userId}`));
  expect((await w.anonymous.get(`/api${pathOf(theirs.url)}`)).body).toMatchObject({
    homes: [],
    turnovers: [],
  });
});

test('a problem becomes a task with its photo, once however often it is sent, and alerts the team', async () => {
  const w = await startCleaning();
  const send = () =>
    w.succeed(
      w.anonymous.post(
        `${w.api}/problem`,
        { propertyId: w.propertyId, text: 'Cracked window' },
        { 'idempotency-key': 'one' },
      ),
    );
  await send();
  const { _id } = await send();
  await w.succeed(w.anonymous.post(`${w.api}/photo?taskId=${_id}`, await photoForm()));
  expect((await w.owner.get('/api/tasks')).body).toMatchObject([
    { text: 'Cracked window', reportedBy: 'Ana', hasPhoto: true },
  ]);
  await w.live();
  expect((await w.mails('owner@example.com')).at(-1)).toMatchObject({
    subject: 'Test Cottage: a cleaner reports a problem',
    text: expect.stringContaining('Cracked window'),
  });
});

test("a guest's fault becomes one task, and once that is done the guest is told once", async () => {
  const w = await startCleaning();
  const guest = await w.guest(w.qr);
  const { run_id: messageId } = await guest.ask('Die Heizung ist kaputt und es ist kalt');
  const [task, twin] = await Promise.all(
    [1, 2].map(() => w.succeed(w.owner.post('/api/tasks', { messageId }))),
  );
  expect(twin._id).toBe(task._id);
  const tell = (message) => w.owner.post(`/api/tasks/${task._id}/tell`, { message });
  expect(await tell('Fixed')).toMatchObject(refusal(409, 'TOO_EARLY'));

  await w.succeed(w.owner.put(`/api/tasks/${task._id}`, { cleanerId: w.cleaner._id }));
  await w.succeed(w.anonymous.post(`${w.api}/task`, { taskId: task._id, isDone: true }));
  const [{ news, doneBy }] = (await w.owner.get('/api/today')).body.tasks;
  expect([news, doneBy]).toEqual([
    `“Die Heizung ist kaputt und es ist kalt”\n${serverText('de', 'task.done')}`,
    'Ana',
  ]);
  await Promise.all([tell(news), tell(news)]);
  expect((await guest.history()).messages.filter(({ type }) => type === 'host')).toMatchObject([
    { content: news },
  ]);
  expect((await w.owner.get('/api/today')).body).toMatchObject({ tasks: [], threads: [] });

  await w.succeed(w.owner.delete(`/api/inbox/${guest.thread_id}`));
  expect((await w.owner.get('/api/tasks')).body).toMatchObject([{ text: '', threadId: null }]);
});

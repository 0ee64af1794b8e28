import { expect, test } from 'vitest';
import { caseFile } from '../../../test/cases.ts';
import { ics, reservation } from '../../../test/feeds.ts';
import { travel } from '../../../test/start-app.ts';
import { startSynced } from '../../../test/synced-home.ts';
import { MINUTE } from '../../db/time.ts';

const CLOSED = 'CLOSED - Not available';
const past = ['past', '2027-03-01', '2027-03-05', 'Reserved', reservation('HMPAST')];
const running = ['run', '2027-03-08', '2027-03-12', 'Reserved', reservation('HMRUN')];
const next = ['next', '2027-03-20', '2027-03-22', 'Reserved', reservation('HMNEXT')];

test('a moved stay keeps its link, a vanished one ends, and a finished one is left alone', async () => {
  const w = await startSynced('airbnb', [past, running, next]);
  expect(JSON.stringify(w.calendar)).not.toContain('secret');
  const guest = await w.guest({ shortId: w.before[1].url.split('/').at(-1) });

  await w.sync([['next', '2027-04-01', '2027-04-03', 'Reserved', reservation('HMNEXT')]]);
  expect(await w.stays()).toMatchObject([
    { reference: 'HMPAST', status: 'confirmed', source: 'Airbnb' },
    { reference: 'HMRUN', status: 'vanished' },
    { checkIn: '2027-04-01', url: w.before[2].url, pin: w.before[2].pin },
  ]);
  expect((await guest.get('/ai/open')).status).toBe(401);

  await w.sync([running]);
  expect((await w.stays())[1]).toMatchObject({ status: 'confirmed', url: w.before[1].url });
  expect((await guest.get('/ai/open')).status).toBe(200);
});

test("another guest on the same dates gets a stay of their own, and the host's cancelling stands", async () => {
  const w = await startSynced('airbnb', [running, next]);
  await w.owner.put(`/api/stays/${w.before[0]._id}`, { status: 'cancelled' });
  await w.sync([running, ['new', '2027-03-20', '2027-03-22', 'Reserved', reservation('HMOTHER')]]);
  const statuses = Object.fromEntries(
    (await w.stays()).map(({ reference, status }) => [reference, status]),
  );
  expect(statuses).toEqual({ HMRUN: 'cancelled', HMNEXT: 'vanished', HMOTHER: 'confirmed' });
});

test('Booking.com ranges wait for the host, and a running one keeps its check-in under new ids', async () => {
  const w = await startSynced('booking', [
    ['a', '2027-03-08', '2027-03-12', CLOSED],
    ['b', '2027-03-12', '2027-03-13', CLOSED],
  ]);
  expect((await w.owner.get('/api/stays/today')).body.unconfirmed).toHaveLength(2);
  const shortId = w.before[0].url.split('/').at(-1);
  expect((await w.anonymous.get(`/api/auth/guest-token/${shortId}`)).status).toBe(410);

  await w.owner.put(`/api/stays/${w.before[0]._id}`, { status: 'confirmed' });
  await w.sync([
    ['d', '2027-03-12', '2027-03-13', CLOSED],
    ['c', '2027-03-10', '2027-03-12', CLOSED],
  ]);
  expect(await w.stays()).toMatchObject([
    { _id: w.before[0]._id, checkIn: '2027-03-08', status: 'confirmed' },
    { _id: w.before[1]._id, status: 'unconfirmed' },
  ]);
  expect((await (await w.guest({ shortId })).ask('What is the door code?')).response).toContain(
    '4821',
  );
});

test.for(['confirmed', 'cancelled'])(
  'a %s Booking.com stay hands its link to no other range',
  async (status) => {
    const w = await startSynced('booking', [['a', '2027-04-01', '2027-04-05', CLOSED]]);
    await w.owner.put(`/api/stays/${w.before[0]._id}`, { status });
    await w.sync([['b', '2027-04-02', '2027-04-06', CLOSED]]);
    const [old, fresh] = await w.stays();
    expect([old.status, fresh.status]).toEqual([
      status === 'confirmed' ? 'vanished' : status,
      'unconfirmed',
    ]);
    expect(fresh.url).not.toBe(old.url);
  },
);

test('a link that is removed and added again takes its stays back', async () => {
  const w = await startSynced('airbnb', [running, next]);
  await w.owner.delete(`/api/calendars/${w.calendar._id}`);
  await w.owner.post('/api/calendars', { propertyId: w.propertyId, url: w.feed.url });
  expect(await w.stays()).toEqual(w.before);
});

test('a failed fetch changes nothing, and is shown until a good one', async () => {
  const w = await startSynced('airbnb', [running]);
  expect(await w.sync('<html>Oops</html>')).toBe('not-a-calendar');
  w.feed.status = 404;
  expect(await w.sync([next])).toBe('refused');
  expect(await w.stays()).toEqual(w.before);

  w.feed.status = 200;
  w.feed.body = ics('airbnb', [running, next]);
  travel(16 * MINUTE);
  await w.jobs.queueRecurringJobs();
  await w.jobs.drain();
  expect(await w.stays()).toHaveLength(2);
  expect((await w.owner.get('/api/calendars')).body).toMatchObject([{ problem: null }]);
});

test('a link that replaces a refused one takes its stays over', async () => {
  const w = await startSynced('airbnb', [running, next]);
  w.feed.status = 404;
  await w.sync([]);
  await w.connect('airbnb', [running, next]);
  expect(await w.stays()).toEqual(w.before);
});

test("a feed's own times decide the window, until the host sets others", async () => {
  const w = await startSynced('other', [], { timeZone: 'America/Los_Angeles' });
  const timed = String(caseFile('timed-stay.ics')).replaceAll('2031', '2027');
  await w.sync(timed);
  const [{ _id }] = await w.stays();
  expect((await w.owner.put(`/api/stays/${_id}`, { status: 'confirmed' })).body).toMatchObject({
    opensAt: '2027-06-02T21:00:00.000Z',
    closesAt: '2027-06-06T16:00:00.000Z',
  });
  await w.owner.put(`/api/stays/${_id}`, { checkOutTime: '13:00' });
  await w.sync(timed.replace('T170000', 'T180000'));
  expect(await w.stays()).toMatchObject([{ checkInTime: '18:00', checkOutTime: '13:00' }]);
});

test('an unreadable event is shown, and costs neither its own stay nor the others', async () => {
  const w = await startSynced('airbnb', [running, next]);
  const block = ['b', '2027-05-01', '2027-05-03', 'Airbnb (Not available)'];
  const later = ['later', '2027-06-01', '2027-06-03', 'Reserved'];
  const feed = ics('airbnb', [running, next, block, later]).replace('20270320', 'soon');
  expect(await w.sync(feed)).toBe(null);
  expect(await w.stays()).toMatchObject([...w.before, { checkIn: '2027-06-01' }]);
  expect((await w.owner.get('/api/calendars')).body[0].skipped).toEqual([
    { reason: 'unreadable', summary: 'Reserved', from: null, to: null },
    { reason: 'block', summary: 'Airbnb (Not available)', from: '2027-05-01', to: '2027-05-03' },
  ]);
});

test('a feed that never finishes is given up, while the server and other feeds go on', async () => {
  const w = await startSynced('airbnb', [running]);
  const zone = `BEGIN:VTIMEZONE
TZID:Endless
BEGIN:STANDARD
DTSTART:16010101T000000
TZOFFSETFROM:+0100
TZOFFSETTO:+0200
RRULE:FREQ=SECONDLY
END:STANDARD
END:VTIMEZONE
BEGIN:VEVENT`;
  const endless = ics('airbnb', [next])
    .replace('BEGIN:VEVENT', zone)
    .replace(';VALUE=DATE:20270320', ';TZID=Endless:20270320T150000');
  const order = [];
  const stuck = w.sync(endless).finally(() => order.push('stuck'));
  await w.connect('vrbo', [['v', '2027-05-01', '2027-05-03', 'Reserved']]);
  order.push((await w.anonymous.get('/api/health')).status);

  expect(await stuck).toBe('too-large');
  expect(order).toEqual([200, 'stuck']);
  expect(await w.stays()).toMatchObject([...w.before, { source: 'Vrbo' }]);
});

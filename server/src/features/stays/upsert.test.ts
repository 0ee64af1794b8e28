import { expect, onTestFinished, test } from 'vitest';
import { ics, startFeed } from '../../../test/feeds.ts';
import { startLetting } from '../../../test/letting.ts';
import { refusal } from '../../../test/start-app.ts';

const DATES = { checkIn: '2027-03-10', checkOut: '2027-03-14' };

async function startPushing(settings) {
  const w = await startLetting({}, settings);
  const push = (body, id = 'B/1') =>
    w.owner.put(`/api/stays/external/${encodeURIComponent(id)}`, body);
  const all = async () => (await w.owner.get('/api/stays?from=2027-01-01&to=2027-12-31')).body;
  return { ...w, push, all, booking: { propertyId: w.propertyId, guestName: 'Mara', ...DATES } };
}

test('calls that race with one new id make one stay, which keeps its link', async () => {
  const w = await startPushing();
  const [first] = await Promise.all([1, 2, 3].map(() => w.succeed(w.push(w.booking))));
  await w.succeed(w.push({ checkOut: '2027-03-15' }));
  expect(await w.all()).toMatchObject([
    { externalId: 'B/1', url: first.url, guestName: 'Mara', checkOut: '2027-03-15' },
  ]);
});

test("an unknown id needs a home and dates, and is another owner's to use too", async () => {
  const w = await startPushing();
  expect((await w.push({ doorCode: '7391' })).body.message).toContain('no stay has this id yet');
  await w.succeed(w.push(w.booking));
  const stranger = await w.host('stranger');
  const propertyId = await w.home(stranger, { timeZone: 'UTC' });
  await w.succeed(
    stranger.put('/api/stays/external/B%2F1', { propertyId, ...DATES, status: 'cancelled' }),
  );
  expect(await w.all()).toMatchObject([{ status: 'confirmed' }]);
});

test('a booking that moves to another home leaves its link and its door code behind', async () => {
  const w = await startPushing();
  const first = await w.succeed(w.push({ ...w.booking, doorCode: '7391' }));
  const propertyId = await w.home(w.owner, { name: 'Villa', timeZone: 'UTC' });
  await w.stay(w.owner, propertyId, '2027-03-13', '2027-03-15');
  expect(await w.push({ propertyId })).toMatchObject(refusal(409, 'STAY_OVERLAPS'));
  expect((await w.reread(first)).status).toBe('confirmed');

  expect(await w.succeed(w.push({ propertyId, checkOut: '2027-03-13' }))).toMatchObject({
    guestName: 'Mara',
    doorCode: '',
    property: { name: 'Villa' },
  });
  expect(await w.reread(first)).toMatchObject({ status: 'cancelled', externalId: null });
});

test("it takes over a calendar's stay of the same dates, and a cancelled booking is in nobody's way", async () => {
  const w = await startPushing({ OUTBOUND_ALLOW: '127.0.0.1' });
  const feed = await startFeed(
    onTestFinished,
    ics('booking', [['a', DATES.checkIn, DATES.checkOut, 'CLOSED - Not available']]),
  );
  await w.succeed(w.owner.post('/api/calendars', { propertyId: w.propertyId, url: feed.url }));
  await w.succeed(w.push(w.booking));
  await w.succeed(w.push({ ...w.booking, status: 'cancelled' }, 'B/0'));
  expect(await w.all()).toMatchObject([
    { externalId: 'B/1', status: 'confirmed', source: expect.any(String) },
    { externalId: 'B/0', status: 'cancelled' },
  ]);
});

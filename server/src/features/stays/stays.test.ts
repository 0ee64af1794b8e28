import { expect, test } from 'vitest';
import { refusal, startWithHome, travel, travelTo } from '../../../test/start-app.ts';
import { MINUTE } from '../../db/time.ts';

const ASK = 'What is the door code?';

async function startLetting(timeZone = 'America/New_York') {
  travelTo('2027-03-10T12:00:00Z');
  const w = await startWithHome({ timeZone, faqs: [] });
  const facts = {
    checkIn: '16:00',
    checkOut: '10:00',
    doorCode: '0417',
    access: 'By the blue gate.',
  };
  await w.essentials(w.owner, w.propertyId, facts);
  return { ...w, book: (...stay) => w.stay(w.owner, w.propertyId, ...stay) };
}
const unlock = (guest, pin, remoteAddress) => guest.post('/ai/unlock', { pin }, { remoteAddress });
const wrongFor = ({ pin }) => (pin === '000000' ? '000001' : '000000');

test.for([
  ['America/New_York', '2027-03-12', '2027-03-15', '2027-03-12T18:00', '2027-03-15T14:00'],
  ['Europe/Paris', '2027-03-27', '2027-03-28', '2027-03-27T12:00', '2027-03-28T08:00'],
])(
  'in %s, a stay from %s to %s keeps local time across the clock change',
  async ([zone, from, to, opens, closes]) => {
    const w = await startLetting(zone);
    expect(await w.book(from, to)).toMatchObject({
      opensAt: `${opens}:00.000Z`,
      closesAt: `${closes}:00.000Z`,
      pin: expect.stringMatching(/^\d{6}$/),
    });
  },
);

test("the code is told from the lead time, never before the previous guest's check-out", async () => {
  const w = await startLetting();
  await w.essentials(w.owner, w.propertyId, {}, { opensHoursBefore: 24 });
  const stay = await w.book('2027-03-12', '2027-03-15', { doorCode: '9955' });
  await w.book('2027-03-08', '2027-03-12');
  const guest = await w.guest(stay);

  travelTo('2027-03-12T14:59:00Z');
  expect((await guest.ask(ASK)).response).toMatch(
    /available here from Friday, March 12, 2027 at 10:00/,
  );
  travelTo('2027-03-12T15:01:00Z');
  expect((await guest.ask('Wie lautet der Türcode?')).response).toBe(
    'By the blue gate.\n\nDer Türcode lautet: 9955',
  );
  travelTo('2027-03-15T14:01:00Z');
  expect((await guest.ask(ASK)).response).toMatch(/^Your stay has ended/);
  expect(JSON.stringify(await guest.history())).not.toMatch(/\b9955\b/);
});

test("a late check-out keeps the stay open, and the next guest's shut, until then", async () => {
  const w = await startLetting();
  const late = await w.book('2027-03-08', '2027-03-12');
  await w.book('2027-03-12', '2027-03-13');
  await w.owner.put(`/api/stays/${late._id}`, { checkOutTime: '14:00' });
  expect((await w.owner.get('/api/stays?from=2027-03-12&to=2027-03-12')).body).toMatchObject([
    { closesAt: '2027-03-12T19:00:00.000Z' },
    { opensAt: '2027-03-12T19:00:00.000Z' },
  ]);
});

test("a PIN unlocks the wall's code for that stay alone, and its answers close with it", async () => {
  const w = await startLetting();
  const first = await w.book('2027-03-08', '2027-03-12', { doorCode: '1111' });
  const second = await w.book('2027-03-12', '2027-03-14', { doorCode: '2222' });
  const [guest, neighbour] = [await w.guest(w.qr), await w.guest(w.qr)];
  for (const text of [
    ASK,
    'How do we get in?',
    '¿Cómo entramos?',
    'Comment on entre ?',
    'Wie kommen wir rein?',
  ]) {
    expect((await guest.ask(text)).messages[1].needsPin, text).toBe(true);
  }

  await w.succeed(unlock(guest, first.pin));
  expect((await guest.ask(ASK)).response).toContain('1111');
  expect((await neighbour.ask(ASK)).response).not.toContain('1111');
  await w.owner.post(`/api/inbox/${guest.thread_id}/reply`, { message: 'Try 3333' });
  expect(JSON.stringify(await guest.history())).toContain('3333');

  travelTo('2027-03-12T20:00:00Z');
  expect((await guest.ask(ASK)).response).not.toMatch(/1111|2222/);
  expect(await unlock(guest, first.pin)).toMatchObject(refusal(400, 'WRONG_STAY_PIN'));
  await w.succeed(unlock(guest, second.pin));
  expect((await guest.ask(ASK)).response).toContain('2222');
  expect(JSON.stringify(await guest.history())).not.toMatch(/\b(1111|3333)\b/);
});

test("guesses from many addresses wait longer and longer, alert the host, and spare the stay's link", async () => {
  const w = await startLetting();
  const stay = await w.book('2027-03-08', '2027-03-12');
  const guessers = await Promise.all(Array.from({ length: 9 }, () => w.guest(w.qr)));
  const tries = await Promise.all(
    guessers.map((guest, at) => unlock(guest, wrongFor(stay), `192.0.2.${at}`)),
  );
  expect(tries.filter(({ status }) => status === 400)).toHaveLength(5);

  const waitNow = async () =>
    Number((await unlock(guessers[0], stay.pin, '192.0.2.99')).headers['retry-after']);
  const firstWait = await waitNow();
  travel(MINUTE);
  await unlock(guessers[0], wrongFor(stay));
  expect(await waitNow()).toBeGreaterThan(firstWait);

  await w.jobs.drain();
  expect((await w.lastMail('owner@example.com')).subject).toContain('guessing PINs');
  expect((await (await w.guest(stay)).ask(ASK)).response).toContain('0417');
});

test('cancelling ends the sessions from the link and from the PIN, and no others', async () => {
  const w = await startLetting();
  const stay = await w.book('2027-03-08', '2027-03-12');
  const guests = [await w.guest(stay), await w.guest(w.qr), await w.guest(w.qr)];
  await unlock(guests[1], stay.pin);
  await w.succeed(w.owner.put(`/api/stays/${stay._id}`, { status: 'cancelled' }));
  const replies = await Promise.all(guests.map((guest) => guest.get('/ai/open')));
  expect(replies.map(({ status }) => status)).toEqual([401, 401, 200]);
  expect(await unlock(guests[2], stay.pin)).toMatchObject(refusal(400, 'WRONG_STAY_PIN'));
});

test("today goes by each property's clock, and flags a missing door code", async () => {
  const w = await startLetting();
  const islandId = await w.home(w.owner, {
    name: 'Island',
    timeZone: 'Pacific/Auckland',
    faqs: [],
  });
  const leaving = await w.book('2027-03-08', '2027-03-10', { guestName: 'Ana' });
  await w.book('2027-03-10', '2027-03-11');
  await w.stay(w.owner, islandId, '2027-03-11', '2027-03-13');

  expect((await w.owner.get('/api/stays/today')).body).toMatchObject({
    arrivals: [{ lacksDoorCode: false }, { property: { name: 'Island' }, lacksDoorCode: true }],
    departures: [{ guestName: 'Ana' }],
  });
  const { message } = (await w.owner.get(`/api/stays/${leaving._id}/welcome?language=fr`)).body;
  for (const part of ['Ana', leaving.url, leaving.pin, 'lundi 8 mars'])
    expect(message).toContain(part);
  expect((await w.owner.get('/api/dashboard/stats')).body.bookings).toBe(3);
  expect((await w.owner.get(`/api/qrcode/${w.propertyId}`)).body).toHaveLength(1);
});

test('overlapping or backward dates, and a missing time zone, are refused by name', async () => {
  const w = await startLetting();
  await w.book('2027-03-08', '2027-03-12');
  const add = (checkIn, checkOut, propertyId = w.propertyId) =>
    w.owner.post('/api/stays', { propertyId, checkIn, checkOut });
  expect(await add('2027-03-11', '2027-03-13')).toMatchObject(refusal(409, 'STAY_OVERLAPS'));
  expect(await add('2027-04-02', '2027-04-02')).toMatchObject(refusal(400, 'INVALID_DATES'));
  expect(await add('2027-04-02', '2027-04-03', await w.home(w.owner))).toMatchObject(
    refusal(400, 'TIME_ZONE_REQUIRED'),
  );
});

test('a stay that is confirmed again gives each guest their conversation back, with the replies since', async () => {
  const w = await startLetting();
  const stay = await w.book('2027-03-08', '2027-03-12');
  const [byLink, byPin, rescanned] = [
    await w.guest(stay),
    await w.guest(w.qr),
    await w.guest(w.qr),
  ];
  for (const guest of [byPin, rescanned]) await unlock(guest, stay.pin);
  for (const guest of [byLink, byPin, rescanned]) await guest.ask(ASK);
  const setStatus = (status) => w.succeed(w.owner.put(`/api/stays/${stay._id}`, { status }));
  const enter = ({ shortId }, { token }) =>
    w.anonymous.post('/api/auth/guest-entry', { shortId, token });
  const path = `/api/inbox/${byLink.thread_id}`;

  await setStatus('cancelled');
  expect(await enter(stay, byLink)).toMatchObject(refusal(410, 'ACCESS_EXPIRED'));
  expect((await w.owner.get(path)).body.hasAccess).toBe(false);
  await w.owner.post(`${path}/reply`, { message: 'Sorry, my mistake.' });
  const { body } = await enter(w.qr, rescanned);
  expect(body).toMatchObject({ thread_id: rescanned.thread_id, clearance: 'guest' });
  expect(JSON.stringify(body.history)).not.toContain('is: 0417');

  await setStatus('confirmed');
  expect((await enter(stay, byLink)).body.history.messages).toMatchObject([
    { content: ASK },
    { content: expect.stringContaining('0417') },
    { content: 'Sorry, my mistake.' },
  ]);
  expect((await byPin.history()).messages[1].content).toContain('0417');
});

test("a host's preview is offered the PIN where a guest would be", async () => {
  const w = await startLetting();
  await w.book('2027-03-08', '2027-03-12');
  const offers = [];
  for (const as of ['public', 'guest', 'stay'])
    offers.push(
      (await w.owner.get(`/ai/open?propertyId=${w.propertyId}&previewAs=${as}`)).body.mayUnlock,
    );
  expect(offers).toEqual([false, true, false]);
});

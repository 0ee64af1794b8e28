import { phaseAt } from '@porchlight/shared/rules/stay-phase';
import { expect, test } from 'vitest';
import { reservation } from '../../../test/feeds.ts';
import { EMAIL, startLetting } from '../../../test/letting.ts';
import { refusal, travelTo } from '../../../test/start-app.ts';
import { startSynced } from '../../../test/synced-home.ts';

const ASK = 'What is the door code?';
const FORM = { arrivalTime: '18:30', guestCount: 3, acceptsRules: true };

async function arrivalLink({ succeed, owner, propertyId }) {
  const { url } = await succeed(owner.post(`/api/guest-page/${propertyId}/arrival-link`));
  return { shortId: url.split('/').at(-1) };
}
const unlock = (guest, bookingCode, remoteAddress) =>
  guest.post('/ai/unlock', { bookingCode }, { remoteAddress });

test("the one arrival link opens a guest's own stay with the calendar's booking code, and nothing without", async () => {
  const events = [
    ['a', '2027-03-09', '2027-03-12', 'Reserved', reservation('HMAB12CD34')],
    ['b', '2027-06-01', '2027-06-05', 'Reserved', reservation('HMZZ99YY88')],
  ];
  const w = await startSynced('airbnb', events);
  const link = await arrivalLink(w);
  expect(await arrivalLink(w)).toEqual(link);
  expect((await w.owner.get(`/api/qrcode/${w.propertyId}`)).body).toMatchObject([
    { _id: w.qr._id },
  ]);

  const [now, later] = [await w.guest(link), await w.guest(link)];
  const locked = await now.ask('What is the Wi-Fi password?');
  expect(locked.response).toContain('Enter the booking code');
  expect(locked.messages[1].needsPin).toBe(true);
  await w.succeed(unlock(now, ' hmab-12cd 34 '));
  await w.succeed(unlock(later, 'HMZZ99YY88'));
  expect((await (await w.inThread(now)).ask(ASK)).response).toContain('4821');
  expect((await (await w.inThread(later)).ask(ASK)).response).toContain('Tuesday, June 1, 2027');

  await w.sync(events.slice(0, 1));
  expect(await w.succeed(later.get('/ai/open'))).toMatchObject({ clearance: 'public', stay: null });
  expect(await unlock(later, 'HMZZ99YY88')).toMatchObject(refusal(400, 'WRONG_BOOKING_CODE'));
  travelTo('2027-03-12T11:00:00Z');
  expect(await w.succeed(now.get('/ai/open'))).toMatchObject({
    clearance: 'public',
    mayUnlock: true,
  });
  expect(await unlock(await w.guest(link), 'HMAB12CD34')).toMatchObject(
    refusal(400, 'WRONG_BOOKING_CODE'),
  );
});

test('guessing booking codes is limited as guessing PINs is, and a short or empty code opens nothing', async () => {
  const w = await startLetting();
  await w.book({ bookingCode: '4471.902.315' });
  await w.book({}, '2027-03-14', '2027-03-16');
  const link = await arrivalLink(w);
  for (const [at, guess] of ['-', '4471', 'HMAAAAAAAA', 'HMBBBBBBBB', 'HMCCCCCCCC'].entries())
    expect(await unlock(await w.guest(link), guess, `10.0.0.${at}`)).toMatchObject(
      refusal(400, 'WRONG_BOOKING_CODE'),
    );
  const guest = await w.guest(link);
  expect(await unlock(guest, '4471902315')).toMatchObject(refusal(429, 'TOO_MANY_ATTEMPTS'));
  await w.live('03-01T12:01');
  await w.succeed(unlock(guest, '4471902315'));
  expect((await w.mails('owner@example.com')).at(-1).subject).toContain('guessing');

  const short = {
    propertyId: w.propertyId,
    checkIn: '2027-04-01',
    checkOut: '2027-04-02',
    bookingCode: '12-34',
  };
  expect((await w.owner.post('/api/stays', short)).body.message).toMatch(
    /^bookingCode: .*8 letters or digits/,
  );
});

test('a door code that waits for the form says so, leaves a person in reach, and opens with it', async () => {
  const w = await startLetting({ contactPhone: '+33 6 12 34 56 78' });
  await w.setUp({ arrivalForm: 'required' });
  const stay = await w.book();
  const guest = await w.guest(stay);
  expect((await guest.ask(ASK)).response).toMatch(
    /from Wednesday, March 10.*once you have filled in/,
  );

  await w.live('03-10T16:00');
  const heldUp = await guest.ask(ASK);
  expect(heldUp.response).toContain('asks for a short form first');
  expect(heldUp.messages[1]).toMatchObject({ needsForm: true, offersCall: true });
  expect(JSON.stringify(await guest.get(`/ai/guide?threadId=${guest.thread_id}`))).not.toMatch(
    /\b4821\b/,
  );
  expect((await guest.ask('We are locked out, standing at the door')).messages[1]).toMatchObject({
    alert: 'urgent',
  });

  for (const [wrong, error] of [
    [{ acceptsRules: false }, 'INVALID_INPUT'],
    [{ guestEmail: 'mara' }, 'INVALID_INPUT'],
    [{ guestPhone: '+12' }, 'INVALID_PHONE'],
    // It would pass for a French number, and the guest may be from anywhere.
    [{ guestPhone: '0171 234567' }, 'INVALID_PHONE'],
  ])
    expect(await guest.post('/ai/stay/form', { ...FORM, ...wrong })).toMatchObject(
      refusal(400, error),
    );
  expect((await w.homeOf(guest)).stay.awaits).toBe('form');
  await w.succeed(
    guest.post('/ai/stay/form', {
      ...FORM,
      guestEmail: 'Mara@Example.com',
      guestPhone: '0033 6 98 76 54 32',
      language: 'pl',
    }),
  );
  expect((await guest.ask(ASK)).response).toContain('4821');

  // A correction that leaves the contact empty keeps it.
  await w.succeed(guest.post('/ai/stay/form', { ...FORM, arrivalTime: '20:00', guestEmail: '' }));
  expect(await w.reread(stay)).toMatchObject({
    form: { arrivalTime: '20:00', guestCount: 3 },
    guestEmail: EMAIL,
    guestPhone: '+33698765432',
    language: 'pl',
    awaitsForm: false,
  });
});

test('requiring the form takes the code from nobody who has it, and the host can waive it', async () => {
  const w = await startLetting();
  const [inside, coming] = [await w.book({}, '2027-02-27', '2027-03-10'), await w.book()];
  travelTo('2027-03-02T12:00:00Z');
  await w.setUp({ arrivalForm: 'required' });
  expect((await (await w.guest(inside)).ask(ASK)).response).toContain('4821');

  await w.edit(inside, { status: 'cancelled' });
  await w.edit(coming, { checkIn: '2027-03-01' });
  const guest = await w.guest(coming);
  expect((await guest.ask(ASK)).response).not.toContain('4821');
  await w.edit(coming, { awaitsForm: false });
  expect((await guest.ask(ASK)).response).toContain('4821');
});

test("a guest's form cannot have us mail any number of addresses", async () => {
  const w = await startLetting();
  const guest = await w.guest(await w.book());
  const statuses = [];
  for (let at = 0; at < 6; at++)
    statuses.push(
      (await guest.post('/ai/stay/form', { ...FORM, guestEmail: `${at}@example.com` })).status,
    );
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
});

test.for([
  [
    '2027-03-14',
    {
      '03-09T22:59': 'before',
      '03-09T23:00': 'arrival',
      '03-11T00:30': 'arrival',
      '03-11T05:00': 'staying',
      '03-13T16:00': 'departure',
      '03-14T10:00': 'after',
    },
  ],
  ['2027-03-11', { '03-10T20:00': 'arrival', '03-11T05:00': 'departure', '03-11T10:00': 'after' }],
])(
  "the home screen of a stay until %s goes through its phases on the property's clock",
  async ([checkOut, phases]) => {
    const w = await startLetting();
    const { stay } = await w.homeOf(await w.guest(await w.book({}, '2027-03-10', checkOut)));
    expect(stay).toMatchObject({
      guestName: 'Mara',
      checkIn: { date: '2027-03-10', time: '16:00' },
    });
    const seen = Object.keys(phases).map((time) => [
      time,
      phaseAt(stay.phaseStarts, Date.parse(`2027-${time}Z`)),
    ]);
    expect(Object.fromEntries(seen)).toEqual(phases);
  },
);

test('guests who have left tell the host once, and a mistaken tap locks nobody out', async () => {
  const w = await startLetting();
  const stay = await w.book({ hasTimedMessages: false });
  const guest = await w.guest(stay);
  const say = (hasLeft) => guest.post('/ai/stay/leave', { hasLeft });
  expect(await say(true)).toMatchObject(refusal(400, 'INVALID_INPUT'));

  travelTo('2027-03-14T08:00:00Z');
  for (const hasLeft of [true, true, false, true]) await w.succeed(say(hasLeft));
  await w.live();
  expect((await w.mails('owner@example.com')).slice(1)).toMatchObject([
    { subject: 'Test Cottage: the guests have left', text: expect.stringContaining('Mara') },
  ]);
  expect((await w.owner.get('/api/stays/today')).body.departures[0].leftAt).toMatch(
    /^2027-03-14T08/,
  );
  expect((await guest.ask(ASK)).response).toContain('4821');
});

test("the host is shown a form that breaks the home's rules, and a turnover whose times overlap", async () => {
  const w = await startLetting();
  await w.essentials(w.owner, w.propertyId, {}, { details: { maxGuests: { value: 4 } } });
  const [stay, next] = [await w.book(), await w.book({}, '2027-03-14', '2027-03-16')];
  const guest = await w.guest(stay);
  for (const [answers, flags] of [
    [
      { arrivalTime: '11:30', guestCount: 5 },
      { isEarly: true, isTooMany: true },
    ],
    [
      { arrivalTime: '00:30', guestCount: 4 },
      { isEarly: false, isTooMany: false },
    ],
  ]) {
    await w.succeed(guest.post('/ai/stay/form', { ...FORM, ...answers }));
    expect((await w.reread(stay)).form).toMatchObject(flags);
  }

  expect((await w.edit(stay, { checkOutTime: '16:00' })).clashesWith).toBeNull();
  expect((await w.edit(stay, { checkOutTime: '17:00' })).clashesWith._id).toBe(next._id);
  expect((await w.reread(next)).clashesWith._id).toBe(stay._id);
});

import { expect, onTestFinished, test } from 'vitest';
import { contentsOf, EMAIL, startLetting } from '../../../test/letting.ts';
import { refusalOf, startSmtp } from '../../../test/smtp.ts';
import { refusal, startApp, travelTo } from '../../../test/start-app.ts';

const WHOLE_STAY = ['03-07T09:00', '03-10T08:00', '03-11T08:30', '03-13T17:00', '03-15T09:00'];
const SUBJECTS = [
  'Your stay at Test Cottage',
  'Today you arrive at Test Cottage',
  'Good morning from Test Cottage',
  'Your check-out from Test Cottage',
  'Thank you for staying at Test Cottage',
];
const REVIEW = 'https://example.com/review';

async function start(settings) {
  const w = await startLetting({}, settings);
  const messages = ({ _id }) => w.succeed(w.owner.get(`/api/stays/${_id}/messages`));
  return {
    ...w,
    messages,
    states: async (stay) => (await messages(stay)).map(({ state }) => state),
    subjects: async (address) => (await w.mails(address)).map(({ subject }) => subject),
    unsent: () => w.succeed(w.owner.get('/api/stays/unsent')),
  };
}

const own = (more) => ({
  name: 'Tax',
  texts: { en: 'Hello {{name}}, please bring cash.' },
  anchor: 'checkIn',
  days: -2,
  at: '10:00',
  propertyIds: null,
  isOn: true,
  ...more,
});

test("a stay gets each message once, on the property's clock, by mail and in its conversation", async () => {
  const w = await start();
  await w.setUp({ reviewUrl: REVIEW });
  const stay = await w.book({ guestEmail: EMAIL });
  expect((await w.messages(stay)).map(({ time }) => time)).toEqual(
    WHOLE_STAY.map((time) => `2027-${time}:00.000Z`),
  );
  await w.live('03-07T08:59');
  expect(await w.mails()).toEqual([]);

  for (const [at, time] of WHOLE_STAY.entries()) {
    await w.live(time);
    await w.edit(stay, { guestName: 'Mara' });
    await w.live();
    expect(await w.subjects()).toEqual(SUBJECTS.slice(0, at + 1));
  }
  const mails = await w.mails();
  expect(mails[0].text).toMatch(/^Hello Mara,.*Check-in: Wednesday, March 10, from 4:00\sPM/s);
  expect(mails[4].text).toContain(REVIEW);
  for (const { text } of mails) {
    expect(text).toContain(stay.url);
    expect(text).toContain('/stop-mail/');
    expect(text).not.toMatch(new RegExp(`\\b(4821|${stay.pin})\\b|low-tide`));
  }
  expect(await w.states(stay)).toEqual(Array(5).fill('saved'));
  const { messages } = await (await w.guest(stay)).history();
  expect(messages.map(({ isTimed }) => isTimed)).toEqual(Array(5).fill(true));
  // Nobody has spoken, so there is nothing for the host to read or to count.
  expect((await w.owner.get('/api/inbox')).body.threads).toEqual([]);
  expect((await w.owner.get('/api/dashboard/stats')).body.conversations).toBe(0);
});

test('two instances, and one that has restarted, send one welcome between them', async () => {
  const w = await start();
  const stay = await w.book({ guestEmail: EMAIL });
  await w.live();
  await w.edit(stay, { guestName: 'Mara Quill' });
  const other = await startApp(w.settings);
  travelTo('2027-03-07T09:00:00Z');
  await Promise.all([w.jobs.drain(), other.jobs.drain()]);
  await w.edit(stay, { guestName: 'Mara' });
  await (await startApp(w.settings)).jobs.drain();
  expect(await w.subjects()).toEqual([SUBJECTS[0]]);
  expect(await contentsOf(await w.guest(stay))).toHaveLength(1);
});

test('messages follow moved dates, and stop while the stay is cancelled', async () => {
  const w = await start();
  const stay = await w.book({ guestEmail: EMAIL });
  await w.live();
  await w.edit(stay, { checkIn: '2027-03-28', checkOut: '2027-03-31' });
  await w.live('03-07T09:00', '03-10T08:00');
  expect(await w.mails()).toEqual([]);
  await w.live('03-25T09:00');
  expect((await w.mails())[0].text).toContain('Sunday, March 28');
  const guest = await w.guest(stay);
  const noteOnWelcome = async () => (await guest.history()).messages[0].note;
  expect(await noteOnWelcome()).toBeUndefined();
  await w.edit(stay, { checkOutTime: '13:00' });
  expect(await noteOnWelcome()).toContain('have changed since');
  // The clocks go forward that night.
  expect((await w.messages(stay))[1].time).toBe('2027-03-28T07:00:00.000Z');

  await w.edit(stay, { status: 'cancelled' });
  await w.live('03-28T07:00', '03-29T07:30');
  expect(await w.states(stay)).toEqual(['saved']);
  await w.edit(stay, { status: 'confirmed' });
  await w.live('03-30T16:00');
  expect(await w.subjects()).toEqual([SUBJECTS[0], SUBJECTS[3]]);
});

test.for([
  [
    'on the morning of arrival',
    '03-10T07:30',
    ['saved', 'skipped', 'planned', 'planned', 'planned'],
  ],
  ['on the last evening', '03-13T19:00', ['skipped', 'skipped', 'skipped', 'saved', 'planned']],
])('a booking made %s gets one welcome, and no burst', async ([, time, states]) => {
  const w = await start();
  await w.live(time);
  const stay = await w.book({ guestEmail: EMAIL });
  await w.live();
  expect(await w.states(stay)).toEqual(states);
  travelTo(new Date(Date.now() + 90 * 60_000).toISOString());
  await w.live();
  expect(await w.subjects()).toEqual([SUBJECTS[0]]);
});

test('after an outage only the latest message goes out, and none whose day is over', async () => {
  const w = await start();
  await w.succeed(w.owner.post('/api/templates', own({ days: 1, at: '08:00' })));
  const stay = await w.book({ guestEmail: EMAIL });
  await w.live('03-07T09:00', '03-11T14:00');
  expect(await w.subjects()).toEqual([SUBJECTS[0], SUBJECTS[2]]);
  expect((await w.states(stay)).slice(0, 4)).toEqual(['saved', 'skipped', 'skipped', 'saved']);
});

test('a single night has no first morning, and a stay that is over when it is added gets nothing', async () => {
  const w = await start();
  const night = await w.book({}, '2027-03-10', '2027-03-11');
  expect(await w.messages(night)).toContainEqual(
    expect.objectContaining({ ready: 'morning', state: 'skipped' }),
  );
  await w.book({ guestEmail: EMAIL }, '2027-02-25', '2027-02-28');
  await w.live();
  expect(await w.mails()).toEqual([]);
});

test('no review is asked while trouble is unresolved, though the host has replied', async () => {
  const w = await start();
  await w.setUp({ reviewUrl: REVIEW });
  const stay = await w.book({ guestEmail: EMAIL });
  await w.live('03-07T09:00', '03-12T12:00');
  const guest = await w.guest(stay);
  await guest.ask('The shower is broken and the room is filthy');
  const thread = `/api/inbox/${guest.thread_id}`;
  await w.succeed(w.owner.post(`${thread}/reply`, { message: 'A plumber is on the way.' }));

  await w.live('03-15T09:00', '03-16T09:00');
  expect((await w.states(stay)).at(-1)).toBe('held');
  expect((await w.homeOf(guest)).reviewUrl).toBeNull();
  expect((await w.owner.get(thread)).body).toMatchObject({ hasTrouble: true, waitingSince: null });
  expect(JSON.stringify([await w.mails(), await guest.history()])).not.toContain(REVIEW);

  await w.succeed(w.owner.post(`${thread}/state`, { action: 'resolve' }));
  await w.live('03-16T10:00');
  expect((await w.mails()).at(-1).text).toContain(REVIEW);
  expect((await w.homeOf(guest)).reviewUrl).toBe(REVIEW);
  // Reading a timed message is no work for the host.
  expect((await w.owner.get('/api/inbox')).body.threads).toMatchObject([
    { isUnread: false, excerpt: 'A plumber is on the way.' },
  ]);
});

test('without an address the host gets the text, and an address that comes later gets the welcome', async () => {
  const w = await start();
  const stay = await w.book({ guestName: '', guestPhone: '06 12 34 56 78' });
  await w.live('03-07T09:00');
  const [unsent] = await w.unsent();
  expect(unsent).toMatchObject({
    stayId: stay._id,
    ready: 'welcome',
    state: 'posted',
    guestPhone: '+33612345678',
  });
  expect(unsent.text).toMatch(new RegExp(`^Hello,\\n.*${stay.url}$`, 's'));

  await w.edit(stay, { guestEmail: 'typo@example.com', language: 'de' });
  await w.live();
  await w.edit(stay, { guestEmail: EMAIL });
  await w.live();
  for (const address of ['typo@example.com', EMAIL])
    expect(await w.mails(address)).toMatchObject([
      { text: expect.stringContaining('Mittwoch, 10. März') },
    ]);
  // Without a mail server, it has still reached nobody.
  expect(await w.unsent()).toMatchObject([{ state: 'saved' }]);

  // It was posted in English, and each phone reads it in its own language.
  const guest = await w.guest(stay);
  const { history, starters } = await w.succeed(guest.get('/ai/open?language=pl'));
  expect(history.messages).toMatchObject([
    { language: 'pl', content: expect.stringContaining('10 marca') },
  ]);
  expect(starters).toContain('checkIn');
});

test('a text to send by hand goes once it is sent, or the link is opened', async () => {
  const w = await start();
  const [first, second] = [
    await w.book({}, '2027-03-02', '2027-03-03'),
    await w.book({}, '2027-03-03', '2027-03-05'),
  ];
  await w.live();
  expect(await w.unsent()).toHaveLength(2);
  await w.succeed(
    w.owner.post(`/api/stays/${first._id}/messages`, { templateId: 'welcome', action: 'handled' }),
  );
  await w.guest(second);
  expect(await w.unsent()).toEqual([]);
  expect([(await w.reread(first)).openedAt, (await w.reread(second)).openedAt]).toEqual([
    null,
    expect.stringMatching(/^2027-03-01T12/),
  ]);
});

test('a refused mail shows as failed, a delayed one is tried again, and a stale one is given up', async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const before = await start();
  const stay = await before.book({ guestEmail: EMAIL });
  const { jobs } = await startApp({ ...before.settings, SMTP_URL: smtp.url });
  const live = async (time) => {
    travelTo(`2027-${time}:00Z`);
    await jobs.drain();
  };

  smtp.onRecipient = () => refusalOf(550, 'No such user');
  await live('03-07T09:00');
  expect(await before.unsent()).toMatchObject([
    { state: 'failed', problem: expect.stringContaining('No such user') },
  ]);
  smtp.onRecipient = () => refusalOf(451, 'Try later');
  await before.succeed(
    before.owner.post(`/api/stays/${stay._id}/messages`, {
      templateId: 'welcome',
      action: 'retry',
    }),
  );
  await live('03-07T09:01');
  expect(await before.unsent()).toMatchObject([
    { state: 'mailing', problem: expect.stringContaining('Try later') },
  ]);
  smtp.onRecipient = () => {};
  await live('03-07T09:10');
  expect(smtp.received).toHaveLength(1);
  expect(await before.unsent()).toEqual([]);
  expect(smtp.received[0].headers.get('list').unsubscribe.url).toContain('/stop-mail/');

  smtp.onRecipient = () => refusalOf(451, 'Try later');
  await live('03-10T08:00');
  smtp.onRecipient = () => {};
  await live('03-11T08:30');
  expect(smtp.received.map(({ subject }) => subject)).toEqual([SUBJECTS[0], SUBJECTS[2]]);
  expect((await before.states(stay)).slice(0, 3)).toEqual(['mailed', 'failed', 'mailed']);
});

test('the link in a mail stops further mails when it is confirmed, and opens nothing', async () => {
  const w = await start();
  const stay = await w.book({ guestEmail: EMAIL });
  await w.live('03-07T09:00');
  const [path] = (await w.mails())[0].text.match(/\/stop-mail\/\S+/);
  expect(path).not.toContain(stay.shortId);
  expect(String((await w.anonymous.get(path)).body)).toContain('Stop the mails about your stay?');
  const oneClick = (to) =>
    w.anonymous.post(to, 'List-Unsubscribe=One-Click', {
      'content-type': 'application/x-www-form-urlencoded',
    });
  expect((await oneClick(`${path}0`)).status).toBe(404);
  expect((await w.reread(stay)).mailStoppedAt).toBeNull();

  expect(String((await oneClick(path)).body)).toContain('The mails have stopped');
  await w.live('03-10T08:00');
  expect(await w.mails()).toHaveLength(1);
  expect(await contentsOf(await w.guest(stay))).toHaveLength(2);
  expect(await w.unsent()).toEqual([]);
});

test('the host edits, adds and limits messages, and no secret gets into one', async () => {
  const w = await start();
  const elsewhere = await w.home(w.owner, { timeZone: 'UTC' });
  const [welcome] = await w.succeed(w.owner.get('/api/templates'));
  const texts = { en: 'Hi {{ Name }}: {{link}} Wi-Fi: high-tide. The gate code is 7305.' };
  await w.succeed(w.owner.put('/api/templates/welcome', { ...welcome, texts }));
  await w.succeed(w.owner.post('/api/templates', own({ texts: { fr: 'Apportez des espèces.' } })));
  await w.succeed(
    w.owner.post('/api/templates', own({ name: 'Other home', propertyIds: [elsewhere] })),
  );
  await w.essentials(w.owner, w.propertyId, {
    wifiPassword: 'high-tide',
    access: 'Under the pot.',
  });
  const stay = await w.book({ guestEmail: EMAIL, guestName: '{{property}}' });
  await w.live('03-07T09:00', '03-08T09:00');
  expect((await w.mails()).map(({ text }) => text.split('\n')[0])).toEqual([
    `Hi {{property}}: ${stay.url} Wi-Fi: ••••. The gate code is ••••.`,
    'Apportez des espèces.',
  ]);
  expect(JSON.stringify(await (await w.guest(stay)).history())).not.toMatch(/high-tide|7305\./);

  // Its time was this morning.
  await w.live('03-08T11:00');
  await w.succeed(w.owner.post('/api/templates', own({ name: 'Too late' })));
  await w.live();
  expect(await w.mails()).toHaveLength(2);

  await w.succeed(w.owner.delete('/api/templates/welcome'));
  expect((await w.succeed(w.owner.get('/api/templates')))[0]).toEqual(welcome);
  const stranger = await w.host('stranger');
  for (const [caller, body, status, error] of [
    [w.owner, own({ texts: { en: 'It is 48 21.' } }), 400, 'TEMPLATE_HOLDS_CODE'],
    [w.owner, own({ texts: { en: 'Try high-tide' } }), 400, 'TEMPLATE_HOLDS_CODE'],
    [w.owner, own({ texts: { de: 'Hallo! Under the pot.' } }), 400, 'TEMPLATE_HOLDS_CODE'],
    [w.owner, own({ texts: { en: '{{doorCode}}' } }), 400, 'INVALID_INPUT'],
    [w.owner, own({ texts: {} }), 400, 'INVALID_INPUT'],
    [w.owner, own({ anchor: 'checkOut', days: 14 }), 400, 'INVALID_INPUT'],
    [stranger, own({ propertyIds: [w.propertyId] }), 404, 'NOT_FOUND'],
  ])
    expect(await caller.post('/api/templates', body)).toMatchObject(refusal(status, error));
});

import { LANGUAGES } from '@porchlight/shared/i18n/languages';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import { expect, test } from 'vitest';
import { startLetting } from '../../../test/letting.ts';

const WEEK = [1, 2, 3, 4, 5, 6, 7];
const PEOPLE = ['owner', 'early', 'late', 'spare'];

/** At 13:00 in Paris: `early` works until 16:00, `late` until 22:00, and `spare` has no shift. */
async function startWithRota(more) {
  const w = await startLetting();
  const team = { owner: w.owner };
  for (const name of PEOPLE.slice(1)) {
    team[name] = await w.host(name);
    await w.appoint(w.owner, team[name], w.propertyId);
  }
  const shift = (name, from, until, groupIds) => ({
    userId: team[name].userId,
    days: WEEK,
    from,
    until,
    groupIds,
  });
  const shifts = [shift('early', '08:00', '16:00'), shift('late', '16:00', '22:00')];
  const setRota = (rota) =>
    w.succeed(w.owner.put('/api/team/rota', { timeZone: 'Europe/Paris', shifts, ...rota }));
  await setRota(more);

  const counts = {};
  /** Who has had an alert since the last look. */
  async function alerted(time) {
    await w.live(time);
    const names = [];
    for (const name of PEOPLE) {
      const mails = (await w.mails(`${name}@example.com`)).filter(({ subject }) =>
        subject.includes('Test Cottage'),
      );
      names.push(...mails.slice(counts[name] ?? 0).map(() => name));
      counts[name] = mails.length;
    }
    return names;
  }
  const ask = async (message, more) => (await w.guest(w.qr)).ask(message, more);
  return { ...w, team, shift, setRota, alerted, ask };
}

const NIGHT = { night: { from: '22:00', until: '08:00' } };

test('a question goes to whoever is on duty, and unanswered, to the next person and the owner', async () => {
  const w = await startWithRota();
  expect((await w.ask('Is there a sauna?')).response).toContain("I've alerted your host");
  expect(await w.alerted()).toEqual(['early']);
  expect(await w.alerted('03-01T12:14')).toEqual([]);
  expect(await w.alerted('03-01T12:16')).toEqual(['owner', 'early', 'late']);
});

test('an answered one goes no further', async () => {
  const w = await startWithRota();
  const { thread_id } = await w.ask('Is there a sauna?');
  await w.alerted();
  await w.team.early.post(`/api/inbox/${thread_id}/reply`, { message: 'No.' });
  expect(await w.alerted('03-01T12:16')).toEqual([]);
});

test.for(['I smell gas', 'We are locked out'])(
  '"%s" is sent at once at night, and spreads to the whole team',
  async (message) => {
    const w = await startWithRota(NIGHT);
    await w.live('03-02T02:00');
    expect((await w.ask(message)).response).not.toContain('off duty');
    expect(await w.alerted()).toEqual(['owner']);
    expect(await w.alerted('03-02T02:06')).toEqual(['owner', 'early']);
    expect(await w.alerted('03-02T02:12')).toEqual(PEOPLE);
  },
);

test('at night the guest is told when to expect a reply, and their questions make one alert in the morning', async () => {
  const w = await startWithRota(NIGHT);
  await w.live('03-02T01:00');
  const guest = await w.guest(w.qr);
  const { response } = await guest.ask('Is there a sauna?');
  expect(response).toMatch(/may not come before 8:00\sAM.*locked out/);
  await w.live('03-02T03:00');
  expect((await guest.ask('Gibt es hier in der Nähe einen Tennisplatz?')).response).toContain(
    '8:00',
  );

  expect(await w.alerted('03-02T06:59')).toEqual([]);
  expect(await w.alerted('03-02T07:01')).toEqual(['early']);
  expect(await w.alerted('03-02T07:16')).toEqual(['owner', 'early', 'late']);
});

test('a guest who waits for the morning and is then locked out is not kept waiting', async () => {
  const w = await startWithRota(NIGHT);
  await w.live('03-02T01:00');
  const guest = await w.guest(w.qr);
  await guest.ask('Is there a sauna?');
  await guest.ask('We are locked out');
  expect(await w.alerted()).toEqual(['owner']);
});

test('the word that the guest is given for what cannot wait wakes the owner, in every language', async () => {
  const w = await startWithRota(NIGHT);
  await w.live('03-02T01:00');
  for (const language of LANGUAGES) {
    const [, word] = serverText(language, 'handover.afterHours').match(/[“«„‘]\s?(\p{L}+)/u);
    const guest = await w.guest(w.qr);
    await guest.ask('Is there a sauna? Not urgent.');
    expect(await w.alerted()).toEqual([]);
    expect((await guest.ask(word)).response).not.toContain('8:00');
    expect(await w.alerted(), word).toEqual(['owner']);
  }
});

test('a second alarm within the minute follows when that is over, and an acknowledged one stays on top', async () => {
  const w = await startWithRota();
  await w.ask('Is there a sauna?');
  await w.live('03-01T12:02');
  const guest = await w.guest(w.qr);
  await guest.ask('I smell gas');
  await w.alerted();
  await guest.ask('Now there is a fire');
  await guest.ask('My husband is unconscious');
  await guest.ask('Hello?');
  expect(await w.alerted('03-01T12:04')).toEqual(['early']);
  expect((await w.mails('early@example.com')).at(-1).text).toMatch(/unconscious.*fire/s);

  const path = `/api/inbox/${guest.thread_id}`;
  const first = async () => (await w.owner.get('/api/today')).body.threads[0];
  await w.succeed(w.owner.post(`${path}/state`, { action: 'acknowledge' }));
  expect(await first()).toMatchObject({
    state: 'waiting',
    excerpt: 'My husband is unconscious · Now there is a fire · I smell gas',
  });
  await w.succeed(w.owner.post(`${path}/reply`, { message: 'Help is coming.' }));
  await guest.ask('Is there a gym?');
  expect(await first()).toMatchObject({ excerpt: 'Is there a sauna?' });
});

test('an assignee who has no shift is told that it is urgent, and is reminded too', async () => {
  const w = await startWithRota();
  const { thread_id } = await w.ask('We are locked out');
  await w.succeed(w.owner.put(`/api/inbox/${thread_id}/assignee`, { userId: w.team.spare.userId }));
  expect(await w.alerted()).toEqual(['early', 'spare']);
  expect((await w.mails('spare@example.com')).at(-1).subject).toMatch(/^URGENT/);
  expect(await w.alerted('03-01T12:06')).toEqual(PEOPLE);
});

test('a reminder that falls into the night waits for the morning', async () => {
  const w = await startWithRota(NIGHT);
  await w.live('03-01T20:55');
  await w.ask('Is there a sauna?');
  expect(await w.alerted()).toEqual(['late']);
  expect(await w.alerted('03-01T21:20')).toEqual([]);
  expect(await w.alerted('03-02T07:01')).toEqual(['owner', 'early', 'late']);
});

test('a gap falls to the owner', async () => {
  const w = await startWithRota();
  await w.live('03-02T01:00');
  expect((await w.ask('Is there a sauna?')).response).toContain('8:00');
  expect(await w.alerted()).toEqual(['owner']);
  expect((await w.team.spare.get(`/api/duty/${w.propertyId}`)).body).toEqual({
    alerted: [{ _id: w.owner.userId, name: 'owner' }],
    isGap: true,
    heldUntil: null,
  });
});

test.for([
  ['has no channel', (w) => w.team.early.put('/api/alerts', { email: false })],
  ['has left', (w) => w.owner.delete(`/api/team/${w.team.early.userId}`)],
  [
    'covers another group',
    async (w) => {
      const { _id } = await w.succeed(
        w.owner.post('/api/groups', { name: 'Porto', propertyIds: [] }),
      );
      await w.setRota({ shifts: [w.shift('early', '08:00', '16:00', [_id])] });
    },
  ],
  [
    'covered a group that is gone',
    async (w) => {
      const { _id } = await w.succeed(
        w.owner.post('/api/groups', { name: 'Porto', propertyIds: [] }),
      );
      await w.setRota({
        shifts: [w.shift('early', '08:00', '16:00', [_id]), w.shift('late', '16:00', '22:00')],
      });
      await w.owner.delete(`/api/groups/${_id}`);
    },
  ],
])('so does the shift of someone who %s', async ([, change]) => {
  const w = await startWithRota();
  await change(w);
  await w.ask('Is there a sauna?');
  expect(await w.alerted()).toEqual(['owner']);
});

test('where the owner cannot be reached either, everyone else is alerted', async () => {
  const w = await startWithRota();
  await w.owner.put('/api/alerts', { email: false });
  await w.live('03-02T01:00');
  await w.ask('I smell gas');
  expect(await w.alerted()).toEqual(['early', 'late', 'spare']);
});

test('without shifts, the whole team is alerted by day', async () => {
  const w = await startWithRota({ ...NIGHT, shifts: [] });
  expect((await w.ask('Is there a sauna?')).response).not.toContain('off duty');
  expect(await w.alerted()).toEqual(PEOPLE);
});

test('what a guest calls urgent is sent at once, says so, and leads the list with what they asked', async () => {
  const w = await startWithRota(NIGHT);
  await w.live('03-02T01:00');
  const patient = await w.guest(w.qr);
  await patient.ask('Is there a sauna?');
  await patient.ask('Is there a gym? It is not urgent');
  await patient.ask('Thanks');
  expect(await w.alerted('03-02T01:20')).toEqual([]);

  const guest = await w.guest(w.qr);
  expect((await guest.ask('Is there a printer? It is urgent')).response).not.toContain('8:00');
  expect(await w.alerted()).toEqual(['owner']);
  expect((await w.mails('owner@example.com')).at(-1).subject).toMatch(/^URGENT · Test Cottage/);
  expect((await guest.ask('URGENT!!')).response).not.toMatch(/8:00|112/);
  expect(await w.alerted()).toEqual([]);
  expect(await w.alerted('03-02T01:31')).toEqual(['owner']);
  expect(await w.alerted('03-02T01:36')).toEqual(['owner', 'early']);

  expect((await w.owner.get('/api/today')).body.threads).toMatchObject([
    {
      state: 'waiting',
      isUrgent: false,
      isInsisted: true,
      excerpt: 'Is there a printer? It is urgent · URGENT!!',
    },
    { isInsisted: false, excerpt: 'Is there a sauna? · Is there a gym? It is not urgent' },
  ]);
  const path = `/api/inbox/${guest.thread_id}`;
  await w.succeed(w.owner.post(`${path}/reply`, { message: 'In the study.' }));
  expect((await w.owner.get(path)).body.isInsisted).toBe(false);
});

test.for([
  [
    'another person takes the morning',
    (w) => ({ ...NIGHT, shifts: [w.shift('spare', '06:00', '16:00')] }),
    '03-02T05:01',
    ['spare'],
    '03-02T05:16',
    ['owner', 'spare'],
  ],
  [
    'the night is given up',
    () => ({ night: null }),
    '03-02T01:01',
    ['owner'],
    '03-02T01:16',
    ['owner', 'early'],
  ],
])(
  'an alert that waits for the morning moves when %s',
  async ([, rota, time, first, later, next]) => {
    const w = await startWithRota(NIGHT);
    await w.live('03-02T01:00');
    await w.ask('Is there a sauna?');
    await w.setRota(rota(w));
    expect(await w.alerted(time)).toEqual(first);
    expect(await w.alerted(later)).toEqual(next);
    expect(await w.alerted('03-02T07:20')).toEqual([]);
  },
);

test('"urgent" fetches a person even as a first word, and turns no fault into a lock-out', async () => {
  const w = await startWithRota(NIGHT);
  await w.live('03-02T01:00');
  for (const message of ['urgent', 'Es eilt!', 'The toilet is blocked, urgent']) {
    await w.ask(message);
    expect(await w.alerted(), message).toEqual(['owner']);
  }
  await w.ask('We are locked out, urgent');
  const { threads } = (await w.owner.get('/api/today')).body;
  expect(threads.filter(({ isUrgent }) => isUrgent)).toMatchObject([
    { excerpt: 'We are locked out, urgent' },
  ]);
});

test('a second urgent matter follows once the pause is over', async () => {
  const w = await startWithRota(NIGHT);
  await w.live('03-02T01:00');
  const guest = await w.guest(w.qr);
  await guest.ask('The fridge is broken, urgent');
  await w.alerted('03-02T01:01');
  await guest.ask('Urgent: the television is broken too');
  expect(await w.alerted('03-02T01:11')).toEqual(['owner']);
  expect((await w.mails('owner@example.com')).at(-1).text).toContain('television');
});

test('a request at night is told when to expect an answer too', async () => {
  const w = await startWithRota(NIGHT);
  const extra = {
    kind: 'other',
    name: 'Wood',
    price: { amount: 5, currency: 'EUR' },
    propertyIds: [w.propertyId],
  };
  const { _id: extraId } = await w.succeed(w.owner.post('/api/extras', extra));
  await w.live('03-02T01:00');
  const guest = await w.guest(w.qr);
  await w.succeed(guest.post('/ai/request', { thread_id: guest.thread_id, extraId }));
  expect((await guest.history()).messages.at(-1).content).toMatch(/Wood.*8:00/s);
  expect(await w.alerted('03-02T06:59')).toEqual([]);
  expect(await w.alerted('03-02T07:01')).toEqual(['early']);
});

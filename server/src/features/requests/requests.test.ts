import { describe, expect, test } from 'vitest';
import { refusal, startWithHome } from '../../../test/start-app.ts';

async function startWithExtras() {
  const w = await startWithHome();
  const offer = (kind, name, amount, currency = 'EUR') =>
    w.succeed(
      w.owner.post('/api/extras', {
        kind,
        name,
        price: { amount, currency },
        propertyIds: [w.propertyId],
      }),
    );
  return {
    ...w,
    offer,
    late: await offer('late-check-out', 'Late check-out', 30),
    early: await offer('early-check-in', 'Early check-in', 20),
    clean: await offer('cleaning', 'Mid-stay clean', 45),
    bikes: await offer('other', 'Bicycle hire', 12),
    requests: async () => (await w.owner.get('/api/requests')).body,
    decide: ({ _id }, decision) => w.owner.post(`/api/requests/${_id}/decision`, decision),
  };
}

test('the assistant offers the extra that fits, and none to a complaint or a visitor', async () => {
  const w = await startWithExtras();
  const offered = async (text, code = w.qr) =>
    (await (await w.guest(code)).ask(text)).messages[1].offer?.name;

  expect(await offered('Could we check out a bit later on Sunday?')).toBe('Late check-out');
  expect(await offered('Können wir früher einchecken?')).toBe('Early check-in');
  expect(await offered('¿Podemos pedir una limpieza durante la estancia?')).toBe('Mid-stay clean');
  expect(await offered('Peut-on louer des vélos ?')).toBe('Bicycle hire');
  expect(await offered('The flat is filthy, it was not cleaned at all')).toBeUndefined();
  expect(await offered('Where can we park?')).toBeUndefined();
  const embed = await w.code(w.owner, w.propertyId, {
    type: 'embed',
    origins: ['https://a.example'],
  });
  expect(await offered('Could we check out a bit later on Sunday?', embed)).toBeUndefined();
});

test('a request is made once, decided once, told to the guest and counted as revenue', async () => {
  const w = await startWithExtras();
  const guest = await w.guest(w.qr);
  const ask = (note) =>
    guest.post('/ai/request', { thread_id: guest.thread_id, extraId: w.late._id, note });
  await ask();
  await ask('Until 1 pm');
  await w.owner.delete(`/api/extras/${w.late._id}`);
  const [request, ...twins] = await w.requests();
  expect([request, twins]).toMatchObject([{ note: 'Until 1 pm', price: { amount: 30 } }, []]);
  expect((await w.owner.get('/api/inbox/counts')).body).toMatchObject({ waiting: 1, requests: 1 });

  await w.decide(request, { status: 'approved' });
  expect(await w.decide(request, { status: 'declined' })).toMatchObject(
    refusal(409, 'ALREADY_DECIDED'),
  );
  expect((await guest.history()).messages.at(-1).content).toMatch(/approved.*Late check-out \(€30/);
  expect((await w.owner.get('/api/inbox/counts')).body).toMatchObject({ waiting: 0, requests: 0 });
  expect((await w.owner.get('/api/dashboard/stats')).body.totalRevenue).toBe(30);
});

test('tour requests arrive the same way, and currencies and refusals are not added in', async () => {
  const w = await startWithExtras();
  const guest = await w.guest(w.qr);
  const tour = await w.succeed(
    w.owner.post('/api/tours/services', {
      name: 'Walk',
      price: { amount: 25, currency: 'USD' },
      propertyIds: [w.propertyId],
    }),
  );
  await guest.ask('Is there a sauna?');
  await guest.post('/api/tours/interest', { tourId: tour._id, action: 'book' });
  for (const { _id } of [w.early, w.clean]) {
    await guest.post('/ai/request', { thread_id: guest.thread_id, extraId: _id });
  }
  const decisions = {
    Walk: { status: 'approved', total: 50 },
    'Early check-in': { status: 'approved' },
    'Mid-stay clean': { status: 'declined' },
  };
  for (const request of await w.requests()) await w.decide(request, decisions[request.title]);

  expect((await w.owner.get('/api/dashboard/stats')).body.revenue).toEqual([
    { currency: 'USD', amount: 50 },
    { currency: 'EUR', amount: 20 },
  ]);
  // The question about the sauna still waits.
  expect((await w.owner.get('/api/inbox/counts')).body.waiting).toBe(1);
});

test('a manager sees a shared extra, but only its owner edits it', async () => {
  const w = await startWithExtras();
  const manager = await w.host('manager');
  await w.appoint(w.owner, manager, w.propertyId);
  const propertyIds = [w.propertyId, await w.home(w.owner)];
  await w.succeed(w.owner.put(`/api/extras/${w.late._id}`, { ...w.late, propertyIds }));
  expect((await manager.get('/api/extras')).body).toContainEqual({
    ...w.late,
    propertyIds: [w.propertyId],
    canEdit: false,
    groupIds: [],
  });
  expect((await manager.delete(`/api/extras/${w.late._id}`)).status).toBe(403);
});

test('several saves of one extra at once all succeed', async () => {
  const w = await startWithExtras();
  const propertyIds = [w.propertyId, await w.home(w.owner)];
  const save = (name) =>
    w.owner.put(`/api/extras/${w.bikes._id}`, { ...w.bikes, name, propertyIds });
  const saves = await Promise.all(['One', 'Two', 'Three', 'Four'].map(save));
  expect(saves.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  const saved = (await w.owner.get('/api/extras')).body.find(({ _id }) => _id === w.bikes._id);
  expect(saved.propertyIds.sort()).toEqual(propertyIds.sort());
});

/** A guest with a stay, and their way to ask for an extra or for a tour. */
async function startAsking(kind) {
  const w = await startWithExtras();
  await w.essentials(w.owner, w.propertyId, {}, { timeZone: 'UTC' });
  const guest = await w.guest(
    await w.stay(w.owner, w.propertyId, '2100-03-10', '2100-03-14', { guestName: 'Demo Guest' }),
  );
  const path = kind === 'tour' ? '/api/tours/services' : '/api/extras';
  const priced = (amount) => ({
    kind: 'other',
    name: 'Boat',
    price: { amount, currency: 'GBP', per: 'group' },
    propertyIds: [w.propertyId],
  });
  const { _id } = await w.succeed(w.owner.post(path, priced(25)));
  return {
    ...w,
    ask: (terms) =>
      kind === 'tour'
        ? guest.post('/api/tours/interest', { tourId: _id, action: 'book', ...terms })
        : guest.post('/ai/request', { thread_id: guest.thread_id, extraId: _id, ...terms }),
    reprice: (amount) => w.succeed(w.owner.put(`${path}/${_id}`, priced(amount))),
    told: async () => (await guest.history()).messages.at(-1).content,
    alert: async () => (await w.jobs.drain()) ?? (await w.lastMail('owner@example.com')).text,
  };
}

describe.for(['extra', 'tour'])('a request for a %s', (kind) => {
  test('is refused at a price that the guest did not see', async () => {
    const w = await startAsking(kind);
    await w.reprice(60);
    for (const price of [{ amount: 25, currency: 'GBP' }, { amount: 60, currency: 'EUR' }, null])
      expect(await w.ask({ price })).toMatchObject(refusal(412, 'PRICE_CHANGED'));
    expect(await w.requests()).toEqual([]);
    await w.ask({ price: { amount: 60, currency: 'GBP' } });
    expect(await w.requests()).toMatchObject([{ price: { amount: 60 } }]);
  });

  test('keeps every note, confirms each, and tells the host who asks and for when', async () => {
    const w = await startAsking(kind);
    await w.ask({ note: 'Friday' });
    expect(await w.alert()).toMatch(
      /Request: Boat \(£25.00\)\nFrom: Demo Guest, Mar 10\s–\s14, 2100\nNote: Friday/,
    );
    expect((await w.ask({ note: 'Four of us' })).body.result).toBe('noted');
    expect((await w.ask({ note: 'Four of us' })).body.result).toBe('open');
    expect(await w.told()).toBe('Added to your request for Boat: Four of us');
    expect(await w.alert()).toContain('Note: Friday\nFour of us');
    expect(await w.requests()).toMatchObject([
      {
        note: 'Friday\nFour of us',
        guest: { label: 'Demo Guest', stay: { checkIn: '2100-03-10' } },
      },
    ]);
  });

  test('is not made a second time after approval, unless the guest wants one more', async () => {
    const w = await startAsking(kind);
    await w.ask();
    await w.decide((await w.requests())[0], { status: 'approved' });
    expect((await w.ask()).body.result).toBe('approved');
    await w.ask({ note: 'At ten?' });
    expect(await w.requests()).toMatchObject([{ status: 'approved', note: 'At ten?' }]);
    expect((await w.owner.get('/api/inbox/counts')).body.waiting).toBe(1);

    await w.ask({ again: true });
    const [, approved] = await w.requests();
    expect(await w.owner.post(`/api/requests/${approved._id}/reopen`, approved)).toMatchObject(
      refusal(409, 'ASKED_AGAIN'),
    );
  });
});

test('a decision that is taken back leaves the request, the wait and the revenue as they were', async () => {
  const w = await startAsking('extra');
  await w.ask({ note: 'Friday' });
  const state = async () => [
    await w.requests(),
    (await w.owner.get('/api/inbox?filter=waiting')).body.threads.length,
    (await w.owner.get('/api/dashboard/stats')).body.revenue,
  ];
  const before = await state();
  const [request] = before[0];
  for (const status of ['approved', 'declined']) {
    await w.succeed(w.decide(request, { status }));
    const reopen = (seen) => w.owner.post(`/api/requests/${request._id}/reopen`, { status: seen });
    expect(await reopen(status === 'approved' ? 'declined' : 'approved')).toMatchObject(
      refusal(412, 'STALE_VERSION'),
    );
    await w.succeed(reopen(status));
    expect(await state()).toEqual(before);
    expect(await w.told()).toContain('taken back');
  }
});

test('an offer in the history has its present price, and goes with its extra', async () => {
  const w = await startWithExtras();
  const guest = await w.guest(w.qr);
  await guest.ask('Could we check out a bit later on Sunday?');
  const offered = async () => (await guest.history()).messages[1].offer;
  const dearer = { ...w.late, price: { amount: 60, currency: 'EUR' } };
  await w.owner.put(`/api/extras/${w.late._id}`, { ...dearer, propertyIds: [w.propertyId] });
  expect(await offered()).toEqual(dearer);
  await w.owner.delete(`/api/extras/${w.late._id}`);
  expect(await offered()).toBeUndefined();
});

import { expect, test } from 'vitest';
import { contentsOf, EMAIL, startLetting } from '../../../test/letting.ts';
import { refusal, travelTo } from '../../../test/start-app.ts';

const LEAVE = 'When do we have to leave?';
const PAY = 'https://example.com/pay';

async function start(fields) {
  const w = await startLetting(fields);
  const stay = await w.book({ guestEmail: EMAIL });
  const guest = await w.guest(stay);
  const offer = (kind, more) =>
    w.succeed(
      w.owner.post('/api/extras', {
        kind,
        name: kind,
        price: { amount: 30, currency: 'EUR' },
        propertyIds: [w.propertyId],
        ...more,
      }),
    );
  const order = ({ _id: extraId }, by = guest) =>
    by.post('/ai/request', { thread_id: by.thread_id, extraId });
  async function request(kind, more) {
    await w.succeed(order(await offer(kind, more)));
    return (await w.succeed(w.owner.get('/api/requests')))[0];
  }
  const decide = ({ _id }, body) =>
    w.succeed(w.owner.post(`/api/requests/${_id}/decision`, { status: 'approved', ...body }));
  const answer = async (question) =>
    (await guest.ask(question)).response.replaceAll(/[\u00a0\u202f]/g, ' ');
  return { ...w, stay, mara: guest, offer, order, request, decide, answer };
}

test('an approved late check-out sets the window, the answers and the messages, and taking it back undoes that', async () => {
  const w = await start();
  const next = await w.book({ guestName: 'Ivo', checkInTime: '14:00' }, '2027-03-14', '2027-03-16');
  await w.live('03-07T09:00', '03-12T12:00');
  expect(await w.answer(LEAVE)).toBe('Your check-out is on Sunday, March 14, by 11:00 AM.');

  const request = await w.request('late-check-out');
  expect(request.move).toEqual({
    end: 'checkOut',
    time: null,
    limit: { time: '14:00', guestName: 'Ivo' },
  });
  await w.decide(request, { time: '14:00' });
  expect(await w.reread(w.stay)).toMatchObject({
    checkOutTime: '14:00',
    closesAt: '2027-03-14T13:00:00.000Z',
  });
  expect((await w.reread(next)).opensAt).toBe('2027-03-14T13:00:00.000Z');
  const { messages } = await w.mara.history();
  expect(messages.at(-1).content).toMatch(/You can stay until 2:00\sPM/);
  expect(messages.find(({ outcome }) => outcome === 'answer').note).toContain(
    'changed this answer',
  );
  expect(await w.answer(LEAVE)).toBe('Your check-out is on Sunday, March 14, by 2:00 PM.');
  expect(await w.answer('Wann müssen wir auschecken?')).toMatch(/Sonntag, 14\. März.*14:00/);
  const { facts } = await w.succeed(w.mara.get(`/ai/guide?threadId=${w.mara.thread_id}`));
  expect(facts).toContainEqual(expect.objectContaining({ name: 'checkOut', value: '14:00' }));
  await w.live('03-13T17:00');
  expect((await w.mails()).at(-1).text).toContain('14:00');
  expect((await (await w.guest(w.qr)).ask(LEAVE)).response).toMatch(
    /11:00\sAM on your day of departure/,
  );

  await w.succeed(w.owner.post(`/api/requests/${request._id}/reopen`, { status: 'approved' }));
  expect(await w.reread(w.stay)).toMatchObject({ checkOutTime: '', closesAt: w.stay.closesAt });
  await w.decide(request, { status: 'declined', time: '14:00' });
  expect((await w.reread(w.stay)).checkOutTime).toBe('');
});

test("an early check-in takes its extra's time, and one that the host has set since is not taken back", async () => {
  const w = await start();
  const request = await w.request('early-check-in', { time: '12:00' });
  expect(request.move).toEqual({ end: 'checkIn', time: '12:00', limit: null });
  await w.decide(request);
  expect((await w.reread(w.stay)).opensAt).toBe('2027-03-10T08:00:00.000Z');
  expect(await w.answer('What time is check-in?')).toBe(
    'Your check-in is on Wednesday, March 10, from 12:00 PM.',
  );

  await w.edit(w.stay, { checkInTime: '13:00' });
  await w.succeed(w.owner.post(`/api/requests/${request._id}/reopen`, { status: 'approved' }));
  await w.decide(await w.request('cleaning'), { time: '09:00' });
  expect(await w.reread(w.stay)).toMatchObject({ checkInTime: '13:00', checkOutTime: '' });
});

test.for([
  [
    'Please leave by 11:00, and close the windows.',
    'Your check-out is on Sunday, March 14, by 2:00 PM.',
  ],
  [
    'Please leave by {{checkOut}}.',
    'Please leave by 14:00.\n\nYour check-out is on Sunday, March 14, by 2:00 PM.',
  ],
])(
  'an FAQ that says "%s" never gives a guest with a time of their own the usual one',
  async ([answer, wanted]) => {
    const w = await start({ faqs: [{ question: 'What time is check-out?', answer }] });
    expect(await w.answer('What time is check-out?')).toMatch(
      /^Please leave by 11:00.*Sunday, March 14, by 11:00 AM\.$/s,
    );
    await w.edit(w.stay, { checkOutTime: '14:00' });
    expect(await w.answer('What time is check-out?')).toBe(wanted);
  },
);

test('what to do on leaving is still told to a guest with a late check-out, with their own time', async () => {
  const answer = 'Leave by 11:00, and put the keys on the table.';
  const w = await start({ faqs: [{ question: 'How do we check out?', answer }] });
  await w.edit(w.stay, { checkOutTime: '14:00' });
  const { response, messages } = await w.mara.ask('How do we check out?');
  expect(response).toMatch(/keys on the table.*by 2:00\sPM/s);
  expect(messages[1].note).toContain('takes the place of the usual one');
  const { faqs } = await w.succeed(w.mara.get(`/ai/guide?threadId=${w.mara.thread_id}`));
  expect(faqs).toMatchObject([{ answer, note: messages[1].note }]);
});

test("a plain question for the stay's dates is answered, and any other about dates is the host's", async () => {
  const w = await start();
  for (const [question, wanted] of [
    ['What are our dates?', /March 10.*March 14/s],
    ['How many nights did we book?', /March 10.*March 14/s],
    ['Wie viele Nächte haben wir gebucht?', /10\. März.*14\. März/s],
    ['¿Cuáles son las fechas de mi reserva?', /10 de marzo.*14 de marzo/s],
  ]) {
    const response = expect.stringMatching(wanted);
    expect(await w.mara.ask(question)).toMatchObject({ response, escalated: false });
  }
  for (const question of ['Can we change our dates?', 'What dates are free for our next stay?'])
    expect((await w.mara.ask(question)).outcome, question).not.toBe('answer');
  expect(await w.mara.ask('What are our dates?', { askHost: true })).toMatchObject({
    escalated: true,
  });
  expect((await (await w.guest(w.qr)).ask('What are our dates?')).response).not.toContain('March');
});

test('where the host has named no time, the guest gets their day and the host is asked', async () => {
  const w = await start();
  await w.essentials(w.owner, w.propertyId, { checkIn: '', checkOut: '' });
  expect(await w.mara.ask('What time is check-out?')).toMatchObject({
    escalated: true,
    response: expect.stringMatching(/^Your check-out is on Sunday, March 14\.\s+I've alerted/),
  });
});

test("a request is the whole stay's, and its payment link comes with the approval alone", async () => {
  const w = await start();
  const extra = await w.offer('other', { name: 'Firewood', paymentUrl: PAY });
  const partner = await w.guest(w.stay);
  await w.succeed(w.order(extra));
  expect((await w.order(extra, partner)).body.result).toBe('open');
  const seen = [await w.homeOf(partner), await partner.ask('Can we get firewood?')];
  expect(seen[0].requests).toMatchObject([{ title: 'Firewood', status: 'open' }]);
  expect(JSON.stringify(seen)).not.toContain(PAY);

  await w.decide((await w.owner.get('/api/requests')).body[0]);
  expect((await w.homeOf(partner)).requests).toMatchObject([
    { status: 'approved', sum: { amount: 30 }, paymentUrl: PAY },
  ]);
  expect((await contentsOf(partner)).at(-1)).toContain(PAY);
  expect((await w.homeOf(await w.guest(w.qr))).requests).toEqual([]);
  await w.essentials(w.owner, w.propertyId, {}, { platformSafe: true });
  expect((await w.homeOf(partner)).requests).toMatchObject([{ paymentUrl: null }]);
});

test('after its deadline an extra is neither offered nor taken', async () => {
  const w = await start();
  const extra = await w.offer('late-check-out', { deadline: { hours: 24, before: 'checkOut' } });
  travelTo('2027-03-13T09:59:00Z');
  expect((await w.homeOf(w.mara)).extras).toMatchObject([{ orderBy: '2027-03-13T10:00:00.000Z' }]);
  const offered = async () =>
    (await w.mara.ask('Could we please check out later?')).messages[1].offer?._id;
  expect(await offered()).toBe(extra._id);
  travelTo('2027-03-13T10:00:00Z');
  expect((await w.homeOf(w.mara)).extras).toEqual([]);
  expect(await w.order(extra)).toMatchObject(refusal(409, 'ORDERS_CLOSED'));
  expect(await offered()).toBeUndefined();
});

import { expect, test } from 'vitest';
import { FAQS } from '../../../test/actors.ts';
import { day } from '../../../test/day.ts';
import { listen } from '../../../test/listen.ts';
import { startWithHome } from '../../../test/start-app.ts';

const streamOf = (w, guest) => listen(w.app, `/ai/events?threadId=${guest.thread_id}`, guest);

test("each change to a home reaches its guests' streams once, and no other home's", async () => {
  const w = await startWithHome({ timeZone: 'UTC' });
  const { owner, propertyId } = w;
  const propertyIds = [propertyId];
  const here = await streamOf(w, await w.guest(w.qr));
  const neighbour = await w.host('neighbour');
  const elsewhere = await streamOf(
    w,
    await w.guest(await w.code(neighbour, await w.home(neighbour))),
  );

  async function change(pending) {
    const before = here.signals;
    const result = await w.succeed(pending());
    await expect.poll(() => here.signals, { message: String(pending) }).toBe(before + 1);
    return result;
  }
  await expect.poll(() => here.signals).toBe(1);

  const details = { name: 'Renamed', propertyType: 'Flat', location: '2 Test Lane' };
  await change(() => owner.post('/api/faq', { propertyId, questions: FAQS.slice(1) }));
  await change(() => owner.put(`/api/property/${propertyId}`, details));
  await change(() => owner.put(`/api/essentials/${propertyId}`, { opensHoursBefore: 2 }));
  await change(() => owner.put('/api/users/profile', { fullName: 'A Host' }));

  const faq = { question: 'Bins?', answer: 'Tuesdays.', visibility: 'guest', propertyIds };
  const shared = await change(() => owner.post('/api/shared-faqs', faq));
  await change(() => owner.put(`/api/shared-faqs/${shared._id}`, { ...faq, answer: 'Mondays.' }));
  await change(() => owner.post(`/api/shared-faqs/${shared._id}/follow`, { propertyId }));
  await change(() => owner.delete(`/api/shared-faqs/${shared._id}`));
  await change(() => owner.post('/api/learning/answer', { ...faq, questionIds: [] }));

  const shown = { from: day(0), until: day(1), visibility: 'guest' };
  const notice = await change(() =>
    owner.post('/api/notices', { propertyId, text: 'Hi', ...shown }),
  );
  await change(() => owner.delete(`/api/notices/${notice._id}`));
  const price = { amount: 5, currency: 'EUR' };
  const extra = await change(() =>
    owner.post('/api/extras', { kind: 'other', name: 'Logs', price, propertyIds }),
  );
  await change(() => owner.delete(`/api/extras/${extra._id}`));
  const stay = await change(() =>
    owner.post('/api/stays', { propertyId, checkIn: day(3), checkOut: day(5) }),
  );
  await change(() => owner.put(`/api/stays/${stay._id}`, { status: 'cancelled' }));

  await w.succeed(owner.delete(`/api/property/${propertyId}`));
  await expect.poll(() => here.hasEnded).toBe(true);
  expect(elsewhere).toMatchObject({ signals: 1, hasEnded: false });
});

test("a saved FAQ changes the guide's version, by which an open guide knows to read again", async () => {
  const w = await startWithHome();
  const guest = await w.guest(w.qr);
  const version = async () => (await guest.get('/ai/open')).body.guideVersion;
  const before = await version();
  expect(await version()).toBe(before);
  await w.owner.post('/api/faq', { propertyId: w.propertyId, questions: FAQS.slice(1) });
  expect(await version()).not.toBe(before);
});

test("a dismissed question reaches a colleague's inbox", async () => {
  const w = await startWithHome();
  const manager = await w.host('manager');
  await w.appoint(w.owner, manager, w.propertyId);
  const { run_id } = await (await w.guest(w.qr)).ask('Is there a sauna?');
  const stream = await listen(w.app, '/api/inbox/events', manager);
  await w.succeed(w.owner.post('/api/learning/dismiss', { questionIds: [run_id] }));
  await expect.poll(() => stream.signals).toBe(2);
});

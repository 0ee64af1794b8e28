import { expect, test } from 'vitest';
import { startWithHome, travel } from '../../../test/start-app.ts';
import { DAY } from '../../db/time.ts';

test("figures count guests' messages by period, and leave out previews and other hosts", async () => {
  const { owner, propertyId, qr, guest, host, inThread } = await startWithHome();
  const stats = async (user) => (await user.get('/api/dashboard/stats')).body;
  expect((await stats(owner)).firstSteps).toEqual({
    property: true,
    faqs: true,
    code: true,
    chat: false,
  });

  await (await inThread(owner, `?propertyId=${propertyId}`)).ask('A preview');
  await guest(qr);
  expect(await stats(owner)).toMatchObject({
    properties: 1,
    activeGuests: 0,
    conversations: 0,
    firstSteps: { chat: true },
  });

  await (await guest(qr)).ask('Where can we park?');
  travel(10 * DAY);
  for (const text of ['Hello', 'I smell gas']) await (await guest(qr)).ask(text);
  expect(await stats(owner)).toMatchObject({
    activeGuests: 2,
    conversations: 3,
    previous: { activeGuests: 1, conversations: 0, properties: 0 },
  });
  const activity = (await owner.get('/api/dashboard/activity')).body;
  expect(activity.map(({ outcome }) => outcome).sort()).toEqual([
    'answer',
    'emergency',
    'smalltalk',
  ]);
  expect(activity.at(-1)).toMatchObject({
    text: 'Where can we park?',
    property: { name: 'Test Cottage' },
  });

  const stranger = await host('stranger');
  expect(await stats(stranger)).toMatchObject({ properties: 0, conversations: 0 });
  expect((await stranger.get('/api/dashboard/activity')).body).toEqual([]);
});

test("a stay's link is not the code that the first steps ask for", async () => {
  const w = await startWithHome({ timeZone: 'UTC' });
  await w.succeed(w.owner.delete(`/api/qrcode/${w.qr._id}`));
  await w.stay(w.owner, w.propertyId, '2099-01-01', '2099-01-03');
  expect((await w.owner.get('/api/dashboard/stats')).body.firstSteps.code).toBe(false);
});

import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { startWithHome, travel } from '../../../test/start-app.ts';
import { DAY, MINUTE } from '../../db/time.ts';

test('the figures follow the period and the property, and previews count in none', async () => {
  const w = await startWithHome();
  const otherId = await w.home(w.owner);
  const read = async (query) => (await w.owner.get(`/api/dashboard/insights?${query}`)).body;
  await (await w.guest(w.qr)).ask('Where can we park?');
  travel(10 * DAY);

  const content = await w.guest(w.qr);
  const { thread_id, messages } = await content.ask('Wo können wir das Auto parken?');
  await content.post('/ai/rate', { thread_id, messageId: messages[1].id, helpful: false });
  const waiting = await w.guest(await w.code(w.owner, otherId));
  await waiting.ask('Is there a sauna?');
  await (await w.inThread(w.owner, `?propertyId=${otherId}`)).ask('Where can we park?');
  travel(5 * MINUTE);
  await w.owner.post(`/api/inbox/${waiting.thread_id}/reply`, { message: 'No.' });

  const month = await read('days=30&timeZone=Asia/Tokyo');
  expect(month).toMatchObject({
    conversations: 3,
    notEscalated: 1,
    rated: 1,
    ratedHelpful: 0,
    replySeconds: expect.closeTo(300, -2),
    topics: [{ topic: 'parking', count: 2 }, { topic: 'sauna-and-spa' }],
    languages: [{ language: 'en', count: 2 }, { language: 'de' }],
    days: { length: 30 },
  });
  expect(month.days.map(({ conversations }) => conversations).filter(Boolean)).toEqual([1, 2]);
  expect((await read('days=7')).conversations).toBe(2);
  expect(await read(`days=90&propertyId=${otherId}`)).toMatchObject({ conversations: 1, rated: 0 });
});

test('a spreadsheet takes no exported cell for a formula', async () => {
  const w = await startWithHome({ name: '@home' });
  await (await w.guest(w.qr)).ask('=1+1;"über"\nnext');
  const { body } = await w.owner.get('/api/dashboard/export');
  expect(body.toString().startsWith('\uFEFF')).toBe(true);
  expect(parse(body, { bom: true, columns: true })).toMatchObject([
    { property: "'@home", question: `'=1+1;"über"\nnext` },
  ]);
});

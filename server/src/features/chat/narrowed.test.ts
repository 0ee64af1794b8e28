import { expect, test } from 'vitest';
import { day } from '../../../test/day.ts';
import { startWithHome } from '../../../test/start-app.ts';

const WITHDRAWN = 'no longer shares this answer';

async function startTold(question, faqs) {
  const w = await startWithHome({ faqs });
  await w.essentials(w.owner, w.propertyId, { wifiPassword: 'low-tide-lantern' });
  const guest = await w.guest(w.qr);
  const run = await guest.ask(question);
  /** Every way in which the guest can read that reply again. */
  const readings = async () =>
    [
      await guest.history(),
      (await guest.get('/ai/open')).body.history,
      (await guest.post('/ai/check', run)).body,
    ].map((it) => JSON.stringify(it));
  return {
    ...w,
    run,
    readings,
    save: (questions) =>
      w.succeed(w.owner.post('/api/faq', { propertyId: w.propertyId, questions })),
  };
}

test('an FAQ that is narrowed leaves the history, stays out if it is then deleted, and returns if it is widened', async () => {
  const faq = { question: 'Where is the spare key?', answer: 'Under the blue pot.' };
  const w = await startTold(faq.question, [{ ...faq, visibility: 'guest' }]);
  const before = await w.readings();
  expect(before).toEqual(Array(3).fill(expect.stringContaining(faq.answer)));

  const [{ _id: faqId }] = await w.save([{ ...faq, visibility: 'stay' }]);
  expect((await w.readings()).join()).not.toContain(faq.answer);
  await w.save([]);
  expect(await w.readings()).toEqual(Array(3).fill(expect.stringContaining(WITHDRAWN)));

  await w.owner.post('/api/faq/restore', { propertyId: w.propertyId, faqId });
  await w.save([{ ...faq, visibility: 'guest' }]);
  expect(await w.readings()).toEqual(before);
});

test.for([
  ['itself', []],
  [
    'through a placeholder',
    [{ question: 'What is the Wi-Fi password?', answer: 'Type {{wifiPassword}}.' }],
  ],
])('so does an essential that was told %s', async ([, faqs]) => {
  const w = await startTold('What is the Wi-Fi password?', faqs);
  expect(w.run.response).toContain('low-tide-lantern');
  await w.essentials(w.owner, w.propertyId, { wifiPassword: ['low-tide-lantern', 'stay'] });
  expect((await w.readings()).join()).not.toContain('low-tide-lantern');
});

test('an answer that the host has changed says so, and a door code that is replaced is gone', async () => {
  const w = await startWithHome({ timeZone: 'UTC', faqs: [] });
  await w.essentials(w.owner, w.propertyId, { wifiPassword: 'low-tide-lantern' });
  const stay = await w.stay(w.owner, w.propertyId, day(-1), day(2), { doorCode: '482913' });
  const guest = await w.guest(stay);
  await guest.ask('What is the Wi-Fi password?');
  await guest.ask('What is the door code?');
  const replies = async () =>
    (await guest.history()).messages
      .filter(({ type }) => type === 'ai')
      .map(({ content, note }) => [content, note]);
  expect(await replies()).toEqual([
    ['Password: low-tide-lantern', undefined],
    ['The door code is: 482913', undefined],
  ]);

  await w.essentials(w.owner, w.propertyId, { wifiPassword: 'high-tide-lantern' });
  await w.owner.put(`/api/stays/${stay._id}`, { doorCode: '771144' });
  expect(await replies()).toEqual([
    ['Password: low-tide-lantern', expect.stringContaining('has changed this answer')],
    ['The door code has changed since this answer. Ask again for the new one.', undefined],
  ]);
});

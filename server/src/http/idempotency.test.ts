import { expect, test } from 'vitest';
import { PASSWORD } from '../../test/actors.ts';
import { day } from '../../test/day.ts';
import { photoForm } from '../../test/photos.ts';
import { refusal, startApp, startWithHome, travel } from '../../test/start-app.ts';
import { DAY, MINUTE } from '../db/time.ts';

const KEY = { 'idempotency-key': 'first' };
const house = { name: 'House', propertyType: 'House', location: 'Here' };
const count = async (w, table) => (await w.db.selectFrom(table).selectAll().execute()).length;

test('each creating call, repeated at once or later, creates one thing and gets one response', async () => {
  const w = await startWithHome({ timeZone: 'UTC' });
  const { propertyId } = w;
  const propertyIds = [propertyId];
  const calls = [
    ['properties', '/api/property', () => house],
    ['properties', `/api/property/${propertyId}/duplicate`, () => house],
    ['accessCodes', '/api/qrcode/generate', () => ({ propertyId, type: 'link' })],
    ['faqs', '/api/shared-faqs', () => ({ question: 'Q', answer: 'A', propertyIds })],
    ['stays', '/api/stays', () => ({ propertyId, checkIn: day(1), checkOut: day(2) })],
    ['notices', '/api/notices', () => ({ propertyId, text: 'Shut', from: day(1), until: day(2) })],
    ['tours', '/api/tours/services', () => ({ name: 'Walk', propertyIds })],
    [
      'extras',
      '/api/extras',
      () => ({ kind: 'other', name: 'Bike', price: { amount: 5, currency: 'EUR' }, propertyIds }),
    ],
    ['faqPhotos', '/api/faq/photos', photoForm],
  ];
  for (const [table, path, body] of calls) {
    const before = await count(w, table);
    const call = async () => w.succeed(w.owner.post(path, await body(), KEY));
    const [first, ...repeats] = [...(await Promise.all([call(), call()])), await call()];
    expect(repeats, path).toEqual([first, first]);
    expect(await count(w, table), path).toBe(before + 1);
  }
});

test("a key is one caller's, for one body and one day, on any instance", async () => {
  const w = await startWithHome();
  const first = await w.succeed(w.owner.post('/api/property', house, KEY));
  const other = await w.host('other');
  expect((await w.succeed(other.post('/api/property', house, KEY)))._id).not.toBe(first._id);
  expect(await w.owner.post('/api/property', { ...house, name: 'Barn' }, KEY)).toMatchObject(
    refusal(409, 'KEY_REUSED'),
  );

  const second = await startApp(w.settings);
  const repeat = () => w.succeed(second.signedIn(w.owner).post('/api/property', house, KEY));
  travel(DAY - MINUTE);
  expect(await repeat()).toEqual(first);
  travel(2 * MINUTE);
  expect((await repeat())._id).not.toBe(first._id);
});

test('a refusal is not remembered, and a call that died with its instance can be made again', async () => {
  const w = await startWithHome();
  const add = (body) => w.owner.post('/api/property', body, KEY);
  expect(await add({ ...house, contactPhone: 'none' })).toMatchObject(
    refusal(400, 'INVALID_PHONE'),
  );
  await w.succeed(add(house));
  await w.db.updateTable('keyedCalls').set({ response: null }).execute();
  travel(2 * MINUTE);
  await w.succeed(add(house));
  expect(
    await w.owner.post('/api/property', house, { 'idempotency-key': 'k'.repeat(256) }),
  ).toMatchObject(refusal(400, 'INVALID_INPUT'));
});

test('a write that could not be made twice is answered as the first time, and no secret is stored', async () => {
  const w = await startWithHome();
  async function twice(call) {
    const [first, repeat] = [await call(), await call()];
    expect([first.status, repeat.body, repeat.headers.etag]).toEqual([
      200,
      first.body,
      first.headers.etag,
    ]);
    return first.body;
  }
  const email = 'new@example.com';
  await twice(() =>
    w.anonymous.post('/api/auth/signup', { username: 'new', email, password: PASSWORD }, KEY),
  );
  const { code } = await w.lastMail(email);
  const { token } = await twice(() =>
    w.anonymous.post('/api/auth/verify-email', { email, code }, KEY),
  );
  const passwords = { currentPassword: PASSWORD, newPassword: 'another password' };
  await twice(() => w.owner.put('/api/users/change-password', passwords, KEY));
  const { etag } = (await w.owner.get(`/api/faq/${w.propertyId}`)).headers;
  await twice(() =>
    w.owner.post(
      '/api/faq',
      { propertyId: w.propertyId, questions: [] },
      { ...KEY, 'if-match': etag },
    ),
  );
  await twice(() => w.owner.delete(`/api/property/${w.propertyId}`, undefined, KEY));

  const rows = await w.db.selectFrom('keyedCalls').select('response').execute();
  expect(rows.map(({ response }) => `${response} ${atob(response)}`).join()).not.toContain(token);
  const stranger = await w.anonymous.post('/api/auth/verify-email', { email, code: '000000' }, KEY);
  expect(stranger).toMatchObject(refusal(400, 'ALREADY_VERIFIED'));
});

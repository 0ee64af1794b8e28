import { expect, test } from 'vitest';
import { refusal, startApp, startWithHome } from '../../test/start-app.ts';

test('fifty guests behind one address all get in and are answered', async () => {
  const w = await startWithHome({}, { RATE_LIMITS: 'on' });
  const visit = async () => (await (await w.guest(w.qr)).ask('Where can we park?')).outcome;
  expect(await Promise.all(Array.from({ length: 50 }, visit))).toEqual(Array(50).fill('answer'));
});

test('at its capacity the assistant refuses at once, stores nothing, and still hears an emergency', async () => {
  const w = await startWithHome({}, { ASSISTANT_CAPACITY: '1' });
  const guest = await w.guest(w.qr);
  let release = null;
  const occupied = w.services.answering.run(
    () =>
      new Promise((resolve) => {
        release = resolve;
      }),
  );

  const refused = await guest.post('/ai/chat', { thread_id: guest.thread_id, message: 'Hello' });
  expect(refused).toMatchObject({ ...refusal(503, 'BUSY'), headers: { 'retry-after': '2' } });
  expect((await guest.history()).messages).toEqual([]);
  expect((await guest.ask('I smell gas')).outcome).toBe('emergency');
  release();
  await occupied;
  expect((await guest.ask('Hello')).outcome).toBe('smalltalk');
});

test('metrics need their token, and name routes by pattern', async () => {
  const token = 'sixteen-characters';
  const w = await startWithHome({}, { METRICS_TOKEN: token });
  await w.guest(w.qr);
  const text = String(
    (await w.anonymous.get('/api/metrics', undefined, { authorization: `Bearer ${token}` })).body,
  );
  expect(text).toMatch(
    /seconds_count\{method="GET",route="\/api\/auth\/guest-token\/:shortId",status="200"\} 1/,
  );
  expect(text).toContain('porchlight_jobs_overdue 0');
  expect((await (await startApp()).anonymous.get('/api/metrics')).status).toBe(404);
});

test('our pages allow nothing inline and nothing from elsewhere', async () => {
  const { headers } = await (await startApp()).anonymous.get('/login');
  expect(headers['content-security-policy']).toContain("default-src 'self'");
  expect(headers['content-security-policy']).not.toMatch(/unsafe|https:|\*/);
});

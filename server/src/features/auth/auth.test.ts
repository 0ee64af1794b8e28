import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PASSWORD } from '../../../test/actors.ts';
import { startSmtp } from '../../../test/smtp.ts';
import { refusal, startApp, travel } from '../../../test/start-app.ts';
import { DAY, HOUR, MINUTE } from '../../db/time.ts';

const email = 'ana@example.com';
const ana = { username: 'Ana', email, password: PASSWORD };
const otherThan = (code) => (code === '000000' ? '000001' : '000000');

async function signedUp(overrides) {
  const world = await startApp(overrides);
  await world.succeed(world.anonymous.post('/api/auth/signup', ana));
  return {
    ...world,
    mailed: (await world.lastMail(email)).code,
    verify: (code) => world.anonymous.post('/api/auth/verify-email', { email, code }),
    logIn: (username, password, remoteAddress) =>
      world.anonymous.post('/api/auth/login', { username, password }, { remoteAddress }),
  };
}

describe('signing up', () => {
  test('needs the mailed code, once', async () => {
    const { verify, logIn, mailed, announced } = await signedUp();
    expect(announced.join()).toContain(mailed);
    expect(await logIn('ana', 'wrong password')).toMatchObject(refusal(401, 'INVALID_CREDENTIALS'));
    expect(await logIn('ana', PASSWORD)).toMatchObject({
      status: 403,
      body: { error: 'EMAIL_NOT_VERIFIED', email },
    });
    expect(await verify(otherThan(mailed))).toMatchObject(refusal(400, 'INVALID_CODE'));
    expect((await verify(mailed)).body).toMatchObject({ role: 'user', token: expect.any(String) });
    expect(await verify(mailed)).toMatchObject(refusal(400, 'ALREADY_VERIFIED'));
  });

  test('ignores letter case and surrounding spaces', async () => {
    const { anonymous, verify, logIn, mailed } = await signedUp();
    await verify(mailed);
    const signUp = (fields) => anonymous.post('/api/auth/signup', { ...ana, ...fields });
    expect(await signUp({ username: ' ANA ', email: 'b@example.com' })).toMatchObject(
      refusal(409, 'USERNAME_TAKEN'),
    );
    expect(await signUp({ username: 'other', email: ' Ana@Example.com ' })).toMatchObject(
      refusal(409, 'EMAIL_TAKEN'),
    );
    expect((await logIn(' aNA ', PASSWORD)).status).toBe(200);
    expect((await logIn('ANA@example.com', PASSWORD)).status).toBe(200);
  });

  test('makes one account of two at the same moment', async () => {
    const { anonymous } = await startApp();
    const both = await Promise.all([1, 2].map(() => anonymous.post('/api/auth/signup', ana)));
    expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test('counts tries across resends', async () => {
    const { anonymous, verify, mailed, lastMail } = await signedUp();
    await Promise.all([1, 2, 3, 4, 5].map(() => verify(otherThan(mailed))));
    await anonymous.post('/api/auth/resend-verification', { email });
    expect(await verify((await lastMail(email)).code)).toMatchObject(
      refusal(429, 'TOO_MANY_ATTEMPTS'),
    );
  });

  test('lets a code expire, and frees a name that was never verified', async () => {
    const { anonymous, verify, mailed } = await signedUp();
    travel(31 * MINUTE);
    expect(await verify(mailed)).toMatchObject(refusal(400, 'CODE_EXPIRED'));
    travel(DAY);
    expect((await anonymous.post('/api/auth/signup', ana)).status).toBe(200);
  });

  test('stores no secret in the clear, and keeps the outbox private', async () => {
    const { db, verify, mailed, settings } = await signedUp();
    const { token } = (await verify(mailed)).body;
    expect((await db.selectFrom('users').selectAll().executeTakeFirst()).passwordHash).toMatch(
      /^\$argon2id\$/,
    );
    expect(JSON.stringify(await db.selectFrom('sessions').selectAll().execute())).not.toContain(
      token,
    );
    const outbox = join(settings.DATA_DIR, 'outbox');
    expect(statSync(join(outbox, readdirSync(outbox)[0])).mode & 0o077).toBe(0);
  });
});

describe('logging in', () => {
  test('is throttled for the guesser and not for the owner', async () => {
    const { verify, logIn, mailed } = await signedUp();
    await verify(mailed);
    for (let guess = 0; guess < 10; guess++)
      await logIn(guess % 2 ? 'ana' : email, 'wrong', '127.0.0.2');
    const refused = await logIn('ana', PASSWORD, '127.0.0.2');
    expect(refused).toMatchObject({
      ...refusal(429, 'TOO_MANY_ATTEMPTS'),
      headers: { 'retry-after': expect.any(String) },
    });
    expect((await logIn('ana', PASSWORD, '127.0.0.3')).status).toBe(200);
    travel(16 * MINUTE);
    expect((await logIn('ana', PASSWORD, '127.0.0.2')).status).toBe(200);
  });

  test('starts a session that ends by logout, or after 30 days unused', async () => {
    const { host } = await startApp();
    const [leaving, regular, absent] = [
      await host('leaving'),
      await host('regular'),
      await host('absent'),
    ];
    const status = async (user) => (await user.get('/api/users/profile')).status;
    await leaving.post('/api/auth/logout');
    expect(await status(leaving)).toBe(401);
    travel(20 * DAY);
    await status(regular);
    travel(20 * DAY);
    expect([await status(regular), await status(absent)]).toEqual([200, 401]);
  });
});

test('a reset link works once, for half an hour, and ends all sessions', async () => {
  const { anonymous, host, lastMail } = await startApp();
  const user = await host('ana');
  async function mailedToken() {
    await anonymous.post('/api/auth/forgot-password', { email }, { host: 'evil.example' });
    const link = new URL((await lastMail(email)).link);
    expect(link.origin).toBe('http://localhost:3000');
    return link.searchParams.get('token');
  }
  const reset = (token) =>
    anonymous.post('/api/auth/reset-password', { token, password: 'a new password' });

  const late = await mailedToken();
  travel(HOUR);
  expect(await reset(late)).toMatchObject(refusal(400, 'INVALID_LINK'));
  const token = await mailedToken();
  expect((await reset(token)).status).toBe(200);
  expect(await reset(token)).toMatchObject(refusal(400, 'INVALID_LINK'));
  expect((await user.get('/api/users/profile')).status).toBe(401);
  expect(
    (await anonymous.post('/api/auth/login', { username: 'ana', password: 'a new password' }))
      .status,
  ).toBe(200);
});

test("the first admin's link expires, and dies once there is an admin", async () => {
  const { anonymous, setupLink } = await startApp();
  const setUp = (link, username) =>
    anonymous.post('/api/auth/setup', {
      token: new URL(link).searchParams.get('token'),
      username,
      email: `${username}@example.com`,
      password: PASSWORD,
    });
  const old = await setupLink();
  travel(25 * HOUR);
  expect(await setUp(old, 'late')).toMatchObject(refusal(400, 'INVALID_LINK'));
  const [first, second] = [await setupLink(), await setupLink()];
  expect((await setUp(first, 'root')).body.role).toBe('admin');
  expect(await setUp(second, 'usurper')).toMatchObject(refusal(400, 'INVALID_LINK'));
  expect(await setupLink()).toBeNull();
});

test('mail goes out by SMTP in the reader’s language, and a refused mail leaves no account', async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  smtp.isRefusing = true;
  const { anonymous, app } = await startApp({
    SMTP_URL: smtp.url,
    MAIL_FROM: 'desk@example.com',
  });
  app.log.level = 'silent';
  const signUp = () => anonymous.post('/api/auth/signup', { ...ana, language: 'de' });

  expect(await signUp()).toMatchObject(refusal(503, 'MAIL_FAILED'));
  smtp.isRefusing = false;
  expect((await signUp()).status).toBe(200);
  expect(smtp.received).toMatchObject([
    { from: { text: 'desk@example.com' }, subject: expect.stringMatching(/^\d{6} ist Ihr/) },
  ]);
});

test('a mistyped address is corrected with the password, and keeps the name and what the PIN gave', async () => {
  const w = await startApp({ REGISTRATION: 'pin' });
  const { pin } = await w.succeed(
    (await w.admin()).post('/api/users/generate-pin', { role: 'manager' }),
  );
  const post = (path, body) => w.anonymous.post(`/api/auth/${path}`, body);
  const mistyped = { username: 'demo', password: PASSWORD, email: 'demo@exmaple.com', pin };
  await w.succeed(post('signup', mistyped));
  const { code: astray } = await w.lastMail(mistyped.email);
  await post('forgot-password', mistyped);
  const token = new URL((await w.lastMail(mistyped.email)).link).searchParams.get('token');

  const email = 'demo@example.com';
  const correct = (more) => post('correct-email', { ...mistyped, email, ...more });
  expect(await correct({ password: 'a guess' })).toMatchObject(refusal(401, 'INVALID_CREDENTIALS'));
  expect(await correct({ email: 'root@example.com' })).toMatchObject(refusal(409, 'EMAIL_TAKEN'));
  await w.succeed(correct());
  expect(await post('verify-email', { ...mistyped, code: astray })).toMatchObject(
    refusal(400, 'INVALID_CODE'),
  );
  expect(await post('reset-password', { token, password: PASSWORD })).toMatchObject(
    refusal(400, 'INVALID_LINK'),
  );

  const session = await w.succeed(
    post('verify-email', { email, code: (await w.lastMail(email)).code }),
  );
  expect((await w.signedIn(session).get('/api/users/profile')).body).toMatchObject({
    username: 'demo',
    email,
    canCreateProperties: false,
  });
  expect(await correct({ email: 'other@example.com' })).toMatchObject(
    refusal(400, 'ALREADY_VERIFIED'),
  );
});

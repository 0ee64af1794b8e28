import { expect, test } from 'vitest';
import { PASSWORD } from '../../../test/actors.ts';
import { refusal, startApp, startWithHome, travel } from '../../../test/start-app.ts';
import { HOUR } from '../../db/time.ts';

test('a PIN gates signup, works once and for a day, and sets what the account may do', async () => {
  const { anonymous, admin, host } = await startApp({ REGISTRATION: 'pin' });
  const root = await admin();
  const newPin = async (role) => (await root.post('/api/users/generate-pin', { role })).body.pin;
  const signUp = (pin) =>
    anonymous.post('/api/auth/signup', {
      username: 'late',
      email: 'late@example.com',
      password: PASSWORD,
      pin,
    });
  const addHome = (user) =>
    user.post('/api/property', { name: 'a', propertyType: 'b', location: 'c' });

  expect(await signUp()).toMatchObject(refusal(400, 'PIN_REQUIRED'));
  const pin = await newPin('manager');
  expect(await addHome(await host('helper', { pin }))).toMatchObject(refusal(403, 'FORBIDDEN'));
  expect((await addHome(await host('landlord', { pin: await newPin('host') }))).status).toBe(200);
  expect(await signUp(pin)).toMatchObject(refusal(400, 'INVALID_PIN'));

  const old = await newPin('host');
  travel(25 * HOUR);
  for (let guess = 0; guess < 10; guess++)
    expect(await signUp(old)).toMatchObject(refusal(400, 'INVALID_PIN'));
  expect(await signUp(await newPin('host'))).toMatchObject(refusal(429, 'TOO_MANY_ATTEMPTS'));
});

test('a profile edit cannot change name or role, and a new address counts once confirmed', async () => {
  const { host, lastMail } = await startApp();
  const [user] = [await host('ana'), await host('ben')];
  const edit = (fields) => user.put('/api/users/profile', fields);
  expect(await edit({ email: 'BEN@example.com', bio: 'Lost' })).toMatchObject(
    refusal(409, 'EMAIL_TAKEN'),
  );
  expect(
    (await edit({ username: 'boss', role: 'admin', fullName: ' Ana B ', email: 'new@example.com' }))
      .body,
  ).toMatchObject({
    username: 'ana',
    role: 'user',
    fullName: 'Ana B',
    bio: '',
    email: 'ana@example.com',
    pendingEmail: 'new@example.com',
  });
  await user.post('/api/users/confirm-email', { code: (await lastMail('new@example.com')).code });
  expect((await user.get('/api/users/profile')).body).toMatchObject({
    email: 'new@example.com',
    pendingEmail: null,
  });
});

test('a changed password ends the other sessions only', async () => {
  const { anonymous, host, signedIn } = await startApp();
  const here = await host('ana');
  const elsewhere = signedIn(
    (await anonymous.post('/api/auth/login', { username: 'ana', password: PASSWORD })).body,
  );
  const change = (currentPassword) =>
    here.put('/api/users/change-password', { currentPassword, newPassword: 'a new password' });
  expect(await change('not this')).toMatchObject(refusal(400, 'WRONG_PASSWORD'));
  await change(PASSWORD);
  expect((await here.get('/api/users/profile')).body.lastPasswordChange).not.toBeNull();
  expect((await elsewhere.get('/api/users/profile')).status).toBe(401);
});

test('search finds names, and neither shows nor matches addresses or phones', async () => {
  const { host } = await startApp();
  const [ana, ben] = [await host('ana'), await host('ben')];
  await ben.put('/api/users/profile', { fullName: 'Ben Müller', phone: '+1 202 555 0142' });
  const search = async (term) =>
    (await ana.get(`/api/users/search?term=${encodeURIComponent(term)}`)).body;
  expect(await search('MÜLL')).toEqual([
    { _id: ben.userId, username: 'ben', fullName: 'Ben Müller' },
  ]);
  for (const term of ['example.com', '555', '%%', '__', 'ana'])
    expect(await search(term)).toEqual([]);
});

test('a deleted user takes their properties along, and the last admin stays', async () => {
  const { admin, owner, qr, guest, db } = await startWithHome();
  const [root, visitor] = [await admin(), await guest(qr)];
  await visitor.ask('Where can we park?');
  expect((await root.get('/api/users')).body).toMatchObject([
    { username: 'owner', propertyCount: 1 },
    { username: 'root', propertyCount: 0 },
  ]);
  expect(await root.delete(`/api/users/${root.userId}`)).toMatchObject(refusal(409, 'LAST_ADMIN'));

  await root.delete(`/api/users/${owner.userId}`);
  expect([
    (await owner.get('/api/users/profile')).status,
    (await visitor.get('/ai/start')).status,
  ]).toEqual([401, 401]);
  for (const table of ['properties', 'faqs', 'messages'])
    expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
});

test('the profile takes no words for a phone number, and guests get none that would ring a stranger', async () => {
  const w = await startWithHome();
  const save = (phone) => w.owner.put('/api/users/profile', { phone });
  const given = async () => (await (await w.guest(w.qr)).get('/ai/open')).body.hostContact.phone;
  for (const phone of ['keine Ahnung', '12', '+49 1'])
    expect(await save(phone)).toMatchObject(refusal(400, 'INVALID_PHONE'));

  await w.succeed(save('030 1234567'));
  const shown = async (query) =>
    (await w.owner.get(`/api/phone?number=030 1234567${query}`)).body.dialled;
  expect([await given(), await shown('')]).toEqual([null, null]);
  await w.essentials(w.owner, w.propertyId, {}, { country: 'DE' });
  expect([await given(), await shown('&country=DE')]).toEqual(['+49301234567', '+49301234567']);
});

test('a change of address can be given up, after which its code is void', async () => {
  const w = await startWithHome();
  await w.owner.put('/api/users/profile', { email: 'typo@example.com' });
  const { code } = await w.lastMail('typo@example.com');
  await w.succeed(w.owner.delete('/api/users/pending-email'));
  expect((await w.owner.get('/api/users/profile')).body.pendingEmail).toBeNull();
  expect(await w.owner.post('/api/users/confirm-email', { code })).toMatchObject(
    refusal(400, 'INVALID_CODE'),
  );
});

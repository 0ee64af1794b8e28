import { expect, test } from 'vitest';
import { PASSWORD } from '../../../test/actors.ts';
import { refusal, startApp, travel } from '../../../test/start-app.ts';

const EMAIL = 'nina@example.com';
const ACCOUNT = { username: 'nina', password: PASSWORD };

async function startInviting(settings) {
  const w = await startApp(settings);
  const owner = await w.admin();
  const propertyId = await w.home(owner);
  async function invite(propertyIds = [propertyId]) {
    const { _id } = await w.succeed(
      owner.post('/api/invitation/email', { email: EMAIL, propertyIds }),
    );
    const token = new URL((await w.lastMail(EMAIL)).link).searchParams.get('token');
    return { _id, path: `/api/invitation/link/${token}` };
  }
  const managedBy = async (user) =>
    (await user.get('/api/property/user/current')).body.managed.map(({ _id }) => _id);
  return { ...w, owner, propertyId, invite, managedBy };
}

test('where signing up needs a PIN, the link makes one account, which can only manage', async () => {
  const w = await startInviting({ REGISTRATION: 'pin' });
  const other = await w.home(w.owner, { name: 'Villa' });
  await w.invite([other]);
  const { path } = await w.invite();
  expect((await w.anonymous.get(path)).body).toEqual({
    inviter: 'root',
    email: EMAIL,
    propertyCount: 1,
    hasAccount: false,
  });
  expect((await w.owner.get('/api/invitation/sent')).body).toMatchObject([
    { username: EMAIL },
    { username: EMAIL },
  ]);
  expect(await w.anonymous.post(`${path}/signup`, { ...ACCOUNT, username: 'root' })).toMatchObject(
    refusal(409, 'USERNAME_TAKEN'),
  );

  const nina = w.signedIn(await w.succeed(w.anonymous.post(`${path}/signup`, ACCOUNT)));
  expect(await w.managedBy(nina)).toEqual([w.propertyId, other]);
  expect((await nina.get('/api/users/profile')).body).toMatchObject({
    email: EMAIL,
    isVerified: true,
    canCreateProperties: false,
  });
  expect((await w.anonymous.post(`${path}/signup`, { ...ACCOUNT, username: 'again' })).status).toBe(
    404,
  );
  expect((await w.owner.get('/api/invitation/sent')).body).toEqual([]);
});

test('someone who has an account accepts with it', async () => {
  const w = await startInviting();
  const nina = await w.host('nina');
  const { path } = await w.invite();
  expect((await w.anonymous.get(path)).body.hasAccount).toBe(true);
  expect(await w.anonymous.post(`${path}/signup`, { ...ACCOUNT, username: 'other' })).toMatchObject(
    refusal(409, 'EMAIL_TAKEN'),
  );
  await w.succeed(nina.post(`${path}/accept`));
  expect(await w.managedBy(nina)).toEqual([w.propertyId]);
});

test('an unverified signup with that address does not stand in the way', async () => {
  const w = await startInviting();
  await w.succeed(w.anonymous.post('/api/auth/signup', { ...ACCOUNT, email: EMAIL }));
  const { path } = await w.invite();
  expect((await w.anonymous.post(`${path}/signup`, ACCOUNT)).status).toBe(200);
});

test('a link that was withdrawn or has expired makes no account', async () => {
  const w = await startInviting({ REGISTRATION: 'pin' });
  const [withdrawn, old] = [await w.invite(), await w.invite()];
  await w.succeed(w.owner.delete(`/api/invitation/cancel/${withdrawn._id}`));
  expect((await w.anonymous.post(`${withdrawn.path}/signup`, ACCOUNT)).status).toBe(404);
  travel(8 * 86_400_000);
  expect(await w.anonymous.post(`${old.path}/signup`, ACCOUNT)).toMatchObject(
    refusal(410, 'INVITATION_EXPIRED'),
  );
});

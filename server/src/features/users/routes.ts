import { randomDigits } from '../../db/secrets.ts';
import { DONE, type Router } from '../../http/router.ts';
import { grantAdmission } from '../auth/admissions.ts';
import type { Context } from '../context.ts';
import { exportAccount } from '../privacy/export-account.ts';
import { deleteUser, listUsers, searchUsers } from './directory.ts';
import { changePassword, confirmEmail, editProfile, showProfile } from './profile.ts';

const PIN_DIGITS = 8;

export function userRoutes(route: Router, context: Context): void {
  const { db } = context;

  route('GET /api/users/profile', ({ caller }) => showProfile(db, caller.user));

  route(
    'PUT /api/users/profile',
    async ({ caller, body }) => showProfile(db, await editProfile(context, caller.user, body)),
    { perMinute: 30 },
  );

  route('POST /api/users/confirm-email', ({ caller, body }) =>
    confirmEmail(db, caller.id, body.code).then(() => DONE),
  );

  route('PUT /api/users/change-password', ({ caller, body }) =>
    changePassword(db, caller, body).then(() => DONE),
  );

  route('GET /api/users/export', ({ caller }) => exportAccount(context, caller), { perMinute: 5 });

  route('GET /api/users/search', ({ caller, query }) => searchUsers(db, caller.id, query.term));

  route('GET /api/users', () => listUsers(db));

  route('DELETE /api/users/:id', ({ params }) => deleteUser(db, params.id).then(() => DONE));

  route('POST /api/users/generate-pin', async ({ body }) => {
    const pin = randomDigits(PIN_DIGITS);
    return { pin, expiresAt: await grantAdmission(db, body.role, pin) };
  });
}

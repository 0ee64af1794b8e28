import type { NewAccount, ProfileInput } from '@porchlight/shared/contract';
import { isUniqueViolation } from '../../db/errors.ts';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { DAY, fromNow, now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, notFound } from '../base/errors.ts';
import type { AdmissionKind } from './admissions.ts';
import { hashPassword } from './passwords.ts';

/** After this long, an account that was never verified no longer holds its name and address. */
const UNVERIFIED_HOLD = DAY;

export const nameKey = (name: string): string => name.trim().normalize('NFKC').toLowerCase();

export function findAccount(db: Db, nameOrEmail: string): Promise<Row<'users'> | undefined> {
  return db
    .selectFrom('users')
    .selectAll()
    .where((eb) => eb.or({ usernameKey: nameKey(nameOrEmail), email: nameOrEmail.toLowerCase() }))
    .executeTakeFirst();
}

/** Refuses a name or address that an account holds, and frees one that was only squatted. */
export async function assertFree(db: Db, nameOrEmail: string): Promise<void> {
  const holder = await findAccount(db, nameOrEmail);
  if (!holder) return;
  if (!holder.verifiedAt && holder.createdAt < fromNow(-UNVERIFIED_HOLD)) {
    await db.deleteFrom('users').where('id', '=', holder.id).execute();
    return;
  }
  throw nameOrEmail.includes('@')
    ? new AppError('EMAIL_TAKEN', 'An account with this e-mail address exists.')
    : new AppError('USERNAME_TAKEN', 'This user name is taken.');
}

/** Does the slow part, hashing, so that the transaction which stores the account stays short. */
export async function draftAccount(db: Db, account: NewAccount) {
  await assertFree(db, account.username);
  await assertFree(db, account.email);
  return {
    id: newId(),
    username: account.username,
    usernameKey: nameKey(account.username),
    email: account.email,
    language: account.language ?? 'en',
    passwordHash: await hashPassword(account.password),
  };
}

export async function storeAccount(
  db: Db,
  draft: Awaited<ReturnType<typeof draftAccount>>,
  { kind, verified }: { kind: AdmissionKind; verified: boolean },
): Promise<Row<'users'>> {
  try {
    return await db
      .insertInto('users')
      .values({
        ...draft,
        role: kind === 'admin' ? 'admin' : 'user',
        canCreateProperties: kind === 'manager' ? 0 : 1,
        createdAt: now(),
        verifiedAt: verified ? now() : null,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    throw new AppError('USERNAME_TAKEN', 'This user name or e-mail address was just taken.');
  }
}

export function markVerified(db: Db, userId: string): Promise<Row<'users'>> {
  return db
    .updateTable('users')
    .set((eb) => ({ verifiedAt: eb.fn.coalesce('verifiedAt', eb.val(now())) }))
    .where('id', '=', userId)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Holds a user's row for the rest of the transaction, by an update that changes nothing. */
export async function lockAccount(tx: Tx, id: string): Promise<void> {
  await tx
    .updateTable('users')
    .set((eb) => ({ role: eb.ref('role') }))
    .where('id', '=', id)
    .execute();
}

export async function updateProfile(
  tx: Tx,
  userId: string,
  fields: ProfileInput,
): Promise<Row<'users'>> {
  await recordForOwned(tx, userId, 'owner.updated');
  return tx
    .updateTable('users')
    .set(fields)
    .where('id', '=', userId)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Refuses for the last admin. */
export async function assertDeletable(tx: Tx, userId: string): Promise<void> {
  // An update that changes nothing locks the admins' rows, so two cannot delete each other at once.
  const admins = await tx
    .updateTable('users')
    .set({ role: 'admin' })
    .where('role', '=', 'admin')
    .returning('id')
    .execute();
  if (admins.every(({ id }) => id === userId)) {
    throw new AppError('LAST_ADMIN', 'The last admin cannot be deleted.');
  }
}

export async function deleteAccount(tx: Tx, userId: string): Promise<void> {
  await assertDeletable(tx, userId);
  tx.record({ type: 'data.erased' });
  await recordForOwned(tx, userId, 'owner.updated');
  await tx
    .deleteFrom('users')
    .where('id', '=', userId)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('user'));
}

/** Records a change at each of an owner's properties. */
export async function recordForOwned(
  tx: Tx,
  ownerId: string,
  type: 'owner.updated' | 'templates.updated',
): Promise<void> {
  const owned = tx.selectFrom('properties').select('id').where('ownerId', '=', ownerId);
  for (const { id } of await owned.execute()) tx.record({ type, propertyId: id });
}

/** For someone who has shown that the address is theirs. */
export async function releaseUnverified(db: Db, email: string): Promise<void> {
  await db.deleteFrom('users').where('email', '=', email).where('verifiedAt', 'is', null).execute();
}

import type { Db } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { ApiError, notFound } from '../../http/api-error.ts';

/** Ends an invitation that `userId` sent or received, and returns when it would have expired. */
export async function dropInvitation(
  db: Db,
  id: string,
  side: 'inviterId' | 'inviteeId',
  userId: string,
): Promise<string> {
  const { expiresAt } = await db
    .deleteFrom('invitations')
    .where('id', '=', id)
    .where(side, '=', userId)
    .returning('expiresAt')
    .executeTakeFirstOrThrow(() => notFound('invitation'));
  return expiresAt;
}

export async function acceptInvitation(db: Db, id: string, userId: string): Promise<void> {
  await db.transaction().execute(async (tx) => {
    const offered = await tx
      .selectFrom('invitationProperties')
      .select('propertyId')
      .where('invitationId', '=', id)
      .execute();
    if (offered.length === 0) throw notFound('invitation');
    if ((await dropInvitation(tx, id, 'inviteeId', userId)) <= now()) {
      throw new ApiError('INVITATION_EXPIRED', 'This invitation has expired.');
    }
    await tx
      .insertInto('managers')
      .values(offered.map(({ propertyId }) => ({ propertyId, userId, createdAt: now() })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

export async function removeManager(db: Db, propertyId: string, userId: string): Promise<void> {
  await db
    .deleteFrom('managers')
    .where((eb) => eb.and({ propertyId, userId }))
    .returning('userId')
    .executeTakeFirstOrThrow(() => notFound('manager of this property'));
}

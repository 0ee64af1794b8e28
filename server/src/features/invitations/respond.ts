import type { Db } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { AppError, notFound } from '../../domain/base/errors.ts';
import { addManager } from '../../domain/properties/team.ts';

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

export async function acceptInvitation(tx: Tx, id: string, userId: string): Promise<void> {
  const offered = await tx
    .selectFrom('invitationProperties')
    .select('propertyId')
    .where('invitationId', '=', id)
    .execute();
  if (offered.length === 0) throw notFound('invitation');
  if ((await dropInvitation(tx, id, 'inviteeId', userId)) <= now()) {
    throw new AppError('INVITATION_EXPIRED', 'This invitation has expired.');
  }
  await addManager(tx, offered, userId);
}

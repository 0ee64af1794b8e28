import type { Invitation } from '@porchlight/shared/contract';
import { now } from '../../db/time.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { AppError, notFound } from '../../domain/base/errors.ts';
import { setGroups } from '../../domain/properties/groups.ts';
import { addManager } from '../../domain/properties/team.ts';
import { listInvitations } from './list-invitations.ts';
import { groupSubject } from './offer.ts';

/** Ends an invitation that `userId` sent or received. */
export async function dropInvitation(
  tx: Tx,
  id: string,
  side: 'inviterId' | 'inviteeId',
  userId: string,
): Promise<void> {
  const dropped =
    (await tx
      .deleteFrom('invitations')
      .where('id', '=', id)
      .where(side, '=', userId)
      .returning('inviterId')
      .executeTakeFirst()) ??
    (side === 'inviterId' &&
      (await tx
        .deleteFrom('mailedInvitations')
        .where('id', '=', id)
        .where(side, '=', userId)
        .returning('inviterId')
        .executeTakeFirst()));
  if (!dropped) throw notFound('invitation');
  await setGroups(tx, groupSubject(dropped.inviterId, id), []);
}

export function assertLive({ expiresAt }: Invitation): void {
  if (expiresAt <= now()) throw new AppError('INVITATION_EXPIRED', 'This invitation has expired.');
}

export async function acceptInvitation(tx: Tx, id: string, userId: string): Promise<void> {
  const [invitation] = await listInvitations(tx, 'invitations.id', id);
  if (!invitation) throw notFound('invitation');
  await dropInvitation(tx, id, 'inviteeId', userId);
  assertLive(invitation);
  await addManager(tx, invitation.inviter._id, userId, invitation.offer);
}

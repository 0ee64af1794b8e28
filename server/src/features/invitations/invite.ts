import type { Invitation } from '@porchlight/shared/contract';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { DAY, fromNow } from '../../db/time.ts';
import { lockAccount, nameKey } from '../../domain/accounts/accounts.ts';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import { AppError, notFound } from '../../domain/base/errors.ts';
import { groupsOf, setGroups } from '../../domain/properties/groups.ts';
import type { Uses } from '../services.ts';
import { listInvitations, pendingFor } from './list-invitations.ts';
import { checkOffer, groupSubject, listOf, type Offer, VALID_DAYS } from './offer.ts';

/** Leaves out what the invitee has or is invited to already, and refuses if nothing is left. */
async function stillOpen(
  db: Db,
  inviterId: string,
  inviteeId: string,
  wanted: Offer,
): Promise<Offer> {
  const without = (offer: Offer, had: Offer[]): Offer => ({
    propertyIds: offer.propertyIds.filter(
      (id) => !had.some(({ propertyIds }) => propertyIds.includes(id)),
    ),
    groupIds: offer.groupIds.filter((id) => !had.some(({ groupIds }) => groupIds.includes(id))),
  });
  const isEmpty = ({ propertyIds, groupIds }: Offer) => propertyIds.length + groupIds.length === 0;

  const managed = await db
    .selectFrom('managers')
    .select('propertyId')
    .where('userId', '=', inviteeId)
    .execute();
  const followed = await groupsOf(db, { ownerId: inviterId, kind: 'manager', id: inviteeId });
  const unmanaged = without(wanted, [
    { propertyIds: managed.map(({ propertyId }) => propertyId), groupIds: followed },
  ]);
  if (isEmpty(unmanaged)) throw new AppError('ALREADY_MANAGER', 'They manage this already.');

  const open = without(
    unmanaged,
    (await pendingFor(db, inviteeId)).map(({ offer }) => offer),
  );
  if (isEmpty(open)) throw new AppError('ALREADY_INVITED', 'They are invited to this already.');
  return open;
}

/** The invitation stands without its mail, so a failure here is reported and not thrown. */
async function notify(
  { accountMail, publicUrl }: Uses<'accountMail' | 'publicUrl'>,
  invitee: Row<'users'>,
  invitation: Invitation,
): Promise<boolean> {
  const { inviter } = invitation;
  try {
    await accountMail.limit(`invitation ${inviter._id} ${invitee.email}`);
    await accountMail.send(invitee, 'invitation', {
      inviter: inviter.username,
      properties: listOf(invitation),
      link: `${publicUrl}/invitation-management`,
      days: VALID_DAYS,
    });
    return true;
  } catch (error) {
    if (error instanceof AppError) return false;
    throw error;
  }
}

export async function invite(
  services: Uses<'db' | 'write' | 'accountMail' | 'publicUrl'>,
  inviter: SignedInUser,
  username: string,
  wanted: Offer,
): Promise<Invitation & { mailed: boolean }> {
  const { db, write } = services;
  const inviterId = inviter.id;
  const offer = await checkOffer(db, inviter, wanted);

  const invitee = await db
    .selectFrom('users')
    .selectAll()
    .where('usernameKey', '=', nameKey(username))
    .where('verifiedAt', 'is not', null)
    .executeTakeFirstOrThrow(() => notFound('user'));
  if (invitee.id === inviterId) throw new AppError('CANNOT_INVITE_SELF', 'You own this property.');

  const id = newId();
  await write(async (tx) => {
    // So that a double click invites once.
    await lockAccount(tx, invitee.id);
    const { propertyIds, groupIds } = await stillOpen(tx, inviterId, invitee.id, offer);
    await tx
      .insertInto('invitations')
      .values({ id, inviterId, inviteeId: invitee.id, expiresAt: fromNow(VALID_DAYS * DAY) })
      .execute();
    await setGroups(tx, groupSubject(inviterId, id), groupIds);
    if (propertyIds.length === 0) return;
    await tx
      .insertInto('invitationProperties')
      .values(propertyIds.map((propertyId) => ({ invitationId: id, propertyId })))
      .execute();
  });

  const [invitation] = await listInvitations(db, 'invitations.id', id);
  if (!invitation) throw notFound('invitation');
  return { ...invitation, mailed: await notify(services, invitee, invitation) };
}

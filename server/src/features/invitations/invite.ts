import type { Invitation } from '@porchlight/shared/contract';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { DAY, fromNow } from '../../db/time.ts';
import { lockAccount, nameKey } from '../../domain/accounts/accounts.ts';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import { AppError, notFound } from '../../domain/base/errors.ts';
import { authorize } from '../../domain/properties/permissions.ts';
import type { Uses } from '../services.ts';
import { listInvitations, pendingFor } from './list-invitations.ts';

const VALID_DAYS = 7;

/** Leaves out what the invitee manages or is invited to already, and refuses if nothing is left. */
async function stillOpen(db: Db, inviteeId: string, wanted: string[]): Promise<string[]> {
  const managed = await db
    .selectFrom('managers')
    .select('propertyId')
    .where('userId', '=', inviteeId)
    .execute();
  const unmanaged = wanted.filter((id) => !managed.some(({ propertyId }) => propertyId === id));
  if (unmanaged.length === 0) throw new AppError('ALREADY_MANAGER', 'They manage this already.');

  const live = await pendingFor(db, inviteeId);
  const offered = live.flatMap(({ properties }) => properties.map(({ _id }) => _id));
  const open = unmanaged.filter((id) => !offered.includes(id));
  if (open.length === 0) throw new AppError('ALREADY_INVITED', 'They are invited to this already.');
  return open;
}

/** The invitation stands without its mail, so a failure here is reported and not thrown. */
async function notify(
  { accountMail, publicUrl }: Uses<'accountMail' | 'publicUrl'>,
  invitee: Row<'users'>,
  { inviter, properties }: Invitation,
): Promise<boolean> {
  try {
    await accountMail.limit(`invitation ${inviter._id} ${invitee.email}`);
    await accountMail.send(invitee, 'invitation', {
      inviter: inviter.username,
      properties: properties.map(({ name }) => `- ${name}`).join('\n'),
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
  propertyIds: string[],
): Promise<Invitation & { mailed: boolean }> {
  const { db, write } = services;
  const inviterId = inviter.id;
  for (const id of propertyIds) await authorize(db, inviter, 'team:write', id);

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
    const open = await stillOpen(tx, invitee.id, [...new Set(propertyIds)]);
    await tx
      .insertInto('invitations')
      .values({ id, inviterId, inviteeId: invitee.id, expiresAt: fromNow(VALID_DAYS * DAY) })
      .execute();
    await tx
      .insertInto('invitationProperties')
      .values(open.map((propertyId) => ({ invitationId: id, propertyId })))
      .execute();
  });

  const [invitation] = await listInvitations(db, 'invitations.id', id);
  if (!invitation) throw notFound('invitation');
  return { ...invitation, mailed: await notify(services, invitee, invitation) };
}

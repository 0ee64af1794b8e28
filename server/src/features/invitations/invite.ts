import type { Invitation } from '@porchlight/shared/contract';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { DAY, fromNow, now } from '../../db/time.ts';
import { ApiError, notFound } from '../../http/api-error.ts';
import { nameKey } from '../auth/accounts.ts';
import { limitMailTo } from '../auth/mailed-secrets.ts';
import { sendMail } from '../auth/send-mail.ts';
import type { Context } from '../context.ts';
import { ownedProperty } from '../properties/permissions.ts';
import { listInvitations } from './list-invitations.ts';

const VALID_DAYS = 7;

/** Leaves out what the invitee manages or is invited to already, and refuses if nothing is left. */
async function stillOpen(db: Db, inviteeId: string, wanted: string[]): Promise<string[]> {
  const managed = await db
    .selectFrom('managers')
    .select('propertyId')
    .where('userId', '=', inviteeId)
    .execute();
  const unmanaged = wanted.filter((id) => !managed.some(({ propertyId }) => propertyId === id));
  if (unmanaged.length === 0) throw new ApiError('ALREADY_MANAGER', 'They manage this already.');

  const live = (await listInvitations(db, 'inviteeId', inviteeId)).filter(
    ({ expiresAt }) => expiresAt > now(),
  );
  const offered = live.flatMap(({ properties }) => properties.map(({ _id }) => _id));
  const open = unmanaged.filter((id) => !offered.includes(id));
  if (open.length === 0) throw new ApiError('ALREADY_INVITED', 'They are invited to this already.');
  return open;
}

/** The invitation stands without its mail, so a failure here is reported and not thrown. */
async function notify(
  context: Context,
  invitee: Row<'users'>,
  { inviter, properties }: Invitation,
): Promise<boolean> {
  try {
    await limitMailTo(context, `invitation ${inviter._id} ${invitee.email}`);
    await sendMail(context, invitee, 'invitation', {
      inviter: inviter.username,
      properties: properties.map(({ name }) => `- ${name}`).join('\n'),
      link: `${context.settings.publicUrl}/invitation-management`,
      days: VALID_DAYS,
    });
    return true;
  } catch (error) {
    if (error instanceof ApiError) return false;
    throw error;
  }
}

export async function invite(
  context: Context,
  inviterId: string,
  username: string,
  propertyIds: string[],
): Promise<Invitation & { mailed: boolean }> {
  const { db } = context;
  for (const id of propertyIds) await ownedProperty(db, inviterId, id);

  const id = newId();
  const invitee = await db.transaction().execute(async (tx) => {
    // An update that changes nothing locks the invitee's row, so a double click invites once.
    const user = await tx
      .updateTable('users')
      .set((eb) => ({ role: eb.ref('role') }))
      .where('usernameKey', '=', nameKey(username))
      .where('verifiedAt', 'is not', null)
      .returningAll()
      .executeTakeFirstOrThrow(() => notFound('user'));
    if (user.id === inviterId) throw new ApiError('CANNOT_INVITE_SELF', 'You own this property.');
    const open = await stillOpen(tx, user.id, [...new Set(propertyIds)]);
    await tx
      .insertInto('invitations')
      .values({ id, inviterId, inviteeId: user.id, expiresAt: fromNow(VALID_DAYS * DAY) })
      .execute();
    await tx
      .insertInto('invitationProperties')
      .values(open.map((propertyId) => ({ invitationId: id, propertyId })))
      .execute();
    return user;
  });

  const [invitation] = await listInvitations(db, 'invitations.id', id);
  if (!invitation) throw notFound('invitation');
  return { ...invitation, mailed: await notify(context, invitee, invitation) };
}

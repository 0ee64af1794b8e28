import type { Invitation, NewAccount, Parsed, Session } from '@porchlight/shared/contract';
import { toJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import { digest, newId, newToken } from '../../db/secrets.ts';
import { DAY, fromNow, now } from '../../db/time.ts';
import {
  draftAccount,
  lockAccount,
  releaseUnverified,
  storeAccount,
} from '../../domain/accounts/accounts.ts';
import { nameOf } from '../../domain/accounts/present-user.ts';
import { type Device, type SignedInUser, startSession } from '../../domain/accounts/sessions.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { AppError, notFound } from '../../domain/base/errors.ts';
import { setGroups } from '../../domain/properties/groups.ts';
import { addManager } from '../../domain/properties/team.ts';
import type { Uses } from '../services.ts';
import { listMailed, type OpenInvitation } from './list-invitations.ts';
import { checkOffer, groupSubject, listOf, VALID_DAYS } from './offer.ts';
import { assertLive, dropInvitation } from './respond.ts';

/** It is the same whether or not the address has an account, so it does not tell the inviter that. */
export async function inviteByMail(
  { db, write, accountMail, publicUrl }: Uses<'db' | 'write' | 'accountMail' | 'publicUrl'>,
  inviter: SignedInUser,
  {
    email,
    language = inviter.user.language,
    groupIds = [],
    propertyIds,
  }: Parsed<'POST /api/invitation/email', 'body'>,
): Promise<Invitation> {
  const offer = await checkOffer(db, inviter, { propertyIds, groupIds });
  if (email === inviter.user.email)
    throw new AppError('CANNOT_INVITE_SELF', 'You own this property.');
  await accountMail.limit(email);
  await accountMail.limitSender(inviter.id);

  const [id, token] = [newId(), newToken()];
  await write(async (tx) => {
    await tx
      .insertInto('mailedInvitations')
      .values({
        id,
        inviterId: inviter.id,
        email,
        tokenHash: digest(token),
        propertyIds: toJson(offer.propertyIds),
        expiresAt: fromNow(VALID_DAYS * DAY),
      })
      .execute();
    await setGroups(tx, groupSubject(inviter.id, id), groupIds);
  });
  const [invitation] = await listMailed(db, { id });
  if (!invitation) throw notFound('invitation');

  const values = {
    inviter: nameOf(inviter.user),
    properties: listOf(invitation),
    link: `${publicUrl}/join?token=${token}`,
    days: VALID_DAYS,
  };
  // The link is in the mail alone, so without that there is no invitation.
  await accountMail
    .send({ username: '', email, language }, 'join', values)
    .catch(async (error: unknown) => {
      await write((tx) => dropInvitation(tx, id, 'inviterId', inviter.id));
      throw error;
    });
  return invitation;
}

export async function invitationWith(db: Db, token: string): Promise<OpenInvitation> {
  const [invitation] = await listMailed(db, { tokenHash: digest(token) });
  if (!invitation) throw notFound('invitation');
  assertLive(invitation);
  return invitation;
}

/** With it go the inviter's other invitations to that address, as when one was sent twice. */
export async function acceptMailed(tx: Tx, token: string, userId: string): Promise<void> {
  const { inviter, username: email } = await invitationWith(tx, token);
  if (inviter._id === userId) throw new AppError('CANNOT_INVITE_SELF', 'You sent this invitation.');
  await lockAccount(tx, inviter._id);
  // Whoever used the link a moment ago has had it.
  await invitationWith(tx, token);
  for (const { _id, offer, expiresAt } of await listMailed(tx, { inviterId: inviter._id, email })) {
    await dropInvitation(tx, _id, 'inviterId', inviter._id);
    if (expiresAt > now()) await addManager(tx, inviter._id, userId, offer);
  }
}

/** The link shows that the address is theirs. Where hosts need a PIN, the account can only manage. */
export async function signUpInvited(
  { db, write, registration }: Uses<'db' | 'write' | 'registration'>,
  token: string,
  account: Omit<NewAccount, 'email'>,
  device: Device,
): Promise<Session> {
  const { username: email } = await invitationWith(db, token);
  await releaseUnverified(db, email);
  const draft = await draftAccount(db, { ...account, email });
  return write(async (tx) => {
    const user = await storeAccount(tx, draft, {
      kind: registration === 'pin' ? 'manager' : 'host',
      verified: true,
    });
    await acceptMailed(tx, token, user.id);
    return startSession(tx, user, device);
  });
}

/** An address that has not answered for a month after its invitation ended is not kept. */
export async function deleteOldInvitations(db: Db): Promise<void> {
  await db
    .deleteFrom('mailedInvitations')
    .where('expiresAt', '<', fromNow(-30 * DAY))
    .execute();
}

import type { Invitation } from '@porchlight/shared/contract';
import type { Db } from '../../db/schema.ts';
import { now } from '../../db/time.ts';

/** Newest first. One whose properties have all been deleted is not listed. */
export async function listInvitations(
  db: Db,
  column: 'inviterId' | 'inviteeId' | 'invitations.id',
  value: string,
): Promise<Invitation[]> {
  const rows = await db
    .selectFrom('invitations')
    .innerJoin('invitationProperties', 'invitationId', 'invitations.id')
    .innerJoin('properties', 'properties.id', 'propertyId')
    .innerJoin('users as inviter', 'inviter.id', 'inviterId')
    .innerJoin('users as invitee', 'invitee.id', 'inviteeId')
    .select(['invitations.id', 'expiresAt', 'propertyId', 'properties.name'])
    .select(['inviterId', 'inviter.username as inviterName', 'invitee.username'])
    .where(column, '=', value)
    .orderBy('invitations.id', 'desc')
    .orderBy('properties.name')
    .execute();

  const invitations = new Map<string, Invitation>();
  for (const { id, propertyId, name, inviterId, inviterName, username, expiresAt } of rows) {
    const property = { _id: propertyId, name };
    const inviter = { _id: inviterId, username: inviterName };
    const invitation = invitations.get(id) ?? {
      _id: id,
      properties: [],
      property,
      propertyName: name,
      inviter,
      username,
      expiresAt,
    };
    invitation.properties.push(property);
    invitations.set(id, invitation);
  }
  return [...invitations.values()];
}

export const pendingFor = async (db: Db, inviteeId: string): Promise<Invitation[]> =>
  (await listInvitations(db, 'inviteeId', inviteeId)).filter(({ expiresAt }) => expiresAt > now());

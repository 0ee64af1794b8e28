import type { Invitation } from '@porchlight/shared/contract';
import { byName } from '@porchlight/shared/rules/names';
import { fromJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { groupsOf, membersOf } from '../../domain/properties/groups.ts';
import { groupSubject, type Offer } from './offer.ts';

interface Sent {
  id: string;
  inviterId: string;
  username: string;
  expiresAt: string;
  propertyIds: string[];
}

export type OpenInvitation = Invitation & { offer: Offer };

/** Newest first. One whose properties have all been deleted is not listed. */
async function present(db: Db, all: Sent[]): Promise<OpenInvitation[]> {
  const invitations: OpenInvitation[] = [];
  for (const { id, inviterId, propertyIds, ...sent } of all.sort((a, b) =>
    b.id.localeCompare(a.id),
  )) {
    const groupIds = await groupsOf(db, groupSubject(inviterId, id));
    const rows = await db
      .selectFrom('properties')
      .innerJoin('users', 'users.id', 'properties.ownerId')
      .select(['properties.id', 'name', 'username'])
      .where((eb) =>
        eb('properties.id', 'in', ['', ...propertyIds]).or(
          'properties.id',
          'in',
          membersOf(db, groupIds),
        ),
      )
      .execute();
    const homes = rows.sort(byName).map((home) => ({ ...home, _id: home.id }));
    const [property] = homes;
    if (!property) continue;
    invitations.push({
      ...sent,
      _id: id,
      properties: homes,
      property,
      propertyName: property.name,
      inviter: { _id: inviterId, username: property.username },
      offer: { groupIds, propertyIds: homes.map(({ _id }) => _id) },
    });
  }
  return invitations;
}

export async function listInvitations(
  db: Db,
  column: 'inviterId' | 'inviteeId' | 'invitations.id',
  value: string,
): Promise<OpenInvitation[]> {
  const chosen = db.selectFrom('invitations').where(column, '=', value);
  const rows = await chosen
    .innerJoin('users', 'users.id', 'inviteeId')
    .select(['invitations.id', 'inviterId', 'username', 'expiresAt'])
    .execute();
  const homes = await db
    .selectFrom('invitationProperties')
    .selectAll()
    .where('invitationId', 'in', chosen.select('id'))
    .execute();
  return present(
    db,
    rows.map((row) => ({
      ...row,
      propertyIds: homes
        .filter(({ invitationId }) => invitationId === row.id)
        .map(({ propertyId }) => propertyId),
    })),
  );
}

export async function listMailed(
  db: Db,
  match: Partial<Pick<Row<'mailedInvitations'>, 'id' | 'inviterId' | 'email' | 'tokenHash'>>,
): Promise<OpenInvitation[]> {
  const rows = await db
    .selectFrom('mailedInvitations')
    .selectAll()
    .where((eb) => eb.and(match))
    .execute();
  return present(
    db,
    rows.map(({ id, inviterId, email, expiresAt, propertyIds }) => ({
      id,
      inviterId,
      expiresAt,
      username: email,
      propertyIds: fromJson(propertyIds),
    })),
  );
}

export const pendingFor = async (db: Db, inviteeId: string): Promise<OpenInvitation[]> =>
  (await listInvitations(db, 'inviteeId', inviteeId)).filter(({ expiresAt }) => expiresAt > now());

import type { Invitation } from '@porchlight/shared/contract';
import type { Db } from '../../db/schema.ts';
import { noHomes } from '../../domain/base/errors.ts';
import { assertOwnGroups, homesIn } from '../../domain/properties/groups.ts';
import { authorize, type UserActor } from '../../domain/properties/permissions.ts';

export const VALID_DAYS = 7;

/** An invitation's groups are read when it is listed or accepted, so it follows them until then. */
export type Offer = Record<'propertyIds' | 'groupIds', string[]>;

export const groupSubject = (inviterId: string, id: string) =>
  ({ ownerId: inviterId, kind: 'invitation', id }) as const;

/** What an owner may offer, without the homes that its groups hold anyway. */
export async function checkOffer(
  db: Db,
  inviter: UserActor,
  { propertyIds, groupIds }: Offer,
): Promise<Offer> {
  for (const id of propertyIds) await authorize(db, inviter, 'team:write', id);
  await assertOwnGroups(db, inviter.id, groupIds);
  const grouped = await homesIn(db, groupIds);
  if (propertyIds.length + grouped.length === 0) throw noHomes();
  return { groupIds, propertyIds: [...new Set(propertyIds)].filter((id) => !grouped.includes(id)) };
}

export const listOf = ({ properties }: Invitation): string =>
  properties.map(({ name }) => `- ${name}`).join('\n');

import type { Property } from '@porchlight/shared/contract';
import { byName } from '@porchlight/shared/rules/names';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Db, Tables } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { notFound } from '../base/errors.ts';
import { type Actor, propertyIdsFor } from './permissions.ts';

async function countByProperty(
  rows: SelectQueryBuilder<Tables, 'propertyFaqs' | 'accessCodes', object>,
) {
  const counts = await rows
    .select(['propertyId', sql<number>`count(*)`.as('count')])
    .groupBy('propertyId')
    .execute();
  return new Map(counts.map(({ propertyId, count }) => [propertyId, count]));
}

/** The properties that an actor may read, by name; or just one of them. */
export async function listProperties(db: Db, actor: Actor, onlyId?: string): Promise<Property[]> {
  const visible = propertyIdsFor(db, actor, 'property:read', onlyId);
  const rows = await db
    .selectFrom('properties')
    .innerJoin('users', 'users.id', 'properties.ownerId')
    .selectAll('properties')
    .select(['users.username', 'users.fullName', 'users.phone'])
    .where('properties.id', 'in', visible)
    .execute();
  const faqs = await countByProperty(
    db.selectFrom('propertyFaqs').where('propertyId', 'in', visible),
  );
  const codes = await countByProperty(
    db
      .selectFrom('accessCodes')
      .where('propertyId', 'in', visible)
      .where('stayId', 'is', null)
      .where('type', '!=', 'arrival')
      .where((eb) => eb('expiresAt', 'is', null).or('expiresAt', '>', now())),
  );

  const managers = await db
    .selectFrom('managers')
    .innerJoin('users', 'users.id', 'managers.userId')
    .select(['propertyId', 'users.id', 'username', 'fullName', 'email'])
    .where('propertyId', 'in', visible)
    .orderBy('managers.createdAt')
    .execute();

  return rows
    .map(({ id, ownerId, username, fullName, phone, ...row }) => ({
      ...row,
      _id: id,
      contactPublic: row.contactPublic === 1,
      faqCount: faqs.get(id) ?? 0,
      activeCodeCount: codes.get(id) ?? 0,
      owner: { _id: ownerId, username, fullName, phone },
      managers: managers
        .filter((manager) => manager.propertyId === id)
        .map((manager) => ({ ...manager, _id: manager.id })),
    }))
    .sort(byName);
}

export async function showProperty(db: Db, actor: Actor, id: string): Promise<Property> {
  const [property] = await listProperties(db, actor, id);
  if (!property) throw notFound('property');
  return property;
}

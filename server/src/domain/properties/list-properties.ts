import type { Property } from '@porchlight/shared/contract';
import { byName } from '@porchlight/shared/rules/names';
import type { Db } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { notFound } from '../base/errors.ts';
import { type Actor, propertyIdsFor } from './permissions.ts';

/** The properties that an actor may read, by name; or just one of them. */
export async function listProperties(db: Db, actor: Actor, onlyId?: string): Promise<Property[]> {
  const visible = propertyIdsFor(db, actor, 'property:read', onlyId);
  const rows = await db
    .selectFrom('properties')
    .innerJoin('users', 'users.id', 'properties.ownerId')
    .selectAll('properties')
    .select((eb) => [
      'users.username',
      'users.fullName',
      'users.phone',
      eb
        .selectFrom('propertyFaqs')
        .select(eb.fn.countAll<number>().as('count'))
        .whereRef('propertyId', '=', 'properties.id')
        .as('faqCount'),
      eb
        .selectFrom('accessCodes')
        .select(eb.fn.countAll<number>().as('count'))
        .whereRef('propertyId', '=', 'properties.id')
        .where('stayId', 'is', null)
        .where('type', '!=', 'arrival')
        .where((code) => code('expiresAt', 'is', null).or('expiresAt', '>', now()))
        .as('activeCodeCount'),
    ])
    .where('properties.id', 'in', visible)

    .execute();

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
      faqCount: row.faqCount ?? 0,
      activeCodeCount: row.activeCodeCount ?? 0,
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

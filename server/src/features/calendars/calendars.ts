import type { Calendar } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { ApiError, notFound } from '../../http/api-error.ts';
import { propertyIdsOf } from '../properties/permissions.ts';
import { assertTimeZone } from '../stays/edit-stays.ts';

export async function listCalendars(db: Db, userId: string): Promise<Calendar[]> {
  const rows = await db
    .selectFrom('calendars')
    .innerJoin('properties', 'properties.id', 'calendars.propertyId')
    .select(['calendars.id', 'propertyId', 'name', 'source', 'syncedAt', 'problem'])
    .where('propertyId', 'in', propertyIdsOf(db, userId))
    .orderBy('name')
    .orderBy('calendars.id')
    .execute();
  return rows.map(({ id, propertyId, name, ...row }) => ({
    ...row,
    _id: id,
    property: { _id: propertyId, name },
  }));
}

export async function showCalendar(db: Db, userId: string, id: string): Promise<Calendar> {
  const calendar = (await listCalendars(db, userId)).find(({ _id }) => _id === id);
  if (!calendar) throw notFound('calendar');
  return calendar;
}

/** Returns the calendar's id. A link that the property has already is not added again. */
export async function addCalendar(
  db: Db,
  property: Row<'properties'>,
  url: string,
): Promise<string> {
  assertTimeZone(property);
  const existing = await db
    .selectFrom('calendars')
    .select(['id', 'url'])
    .where('propertyId', '=', property.id)
    .execute();
  const twin = existing.find((calendar) => calendar.url === url);
  if (twin) return twin.id;
  if (existing.length >= LIMITS.calendarsPerProperty) {
    throw new ApiError(
      'TOO_MANY',
      `A property has at most ${LIMITS.calendarsPerProperty} calendars.`,
    );
  }
  const id = newId();
  await db
    .insertInto('calendars')
    .values({ id, propertyId: property.id, url, source: new URL(url).hostname })
    .execute();
  return id;
}

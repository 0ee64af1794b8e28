import type { Calendar } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import type { Updateable } from 'kysely';
import type { Db, Row, Tables } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { notFound, tooMany } from '../base/errors.ts';
import { dateAt } from '../properties/local-time.ts';
import { type Actor, propertyIdsFor } from '../properties/permissions.ts';
import { lockProperty } from '../properties/properties.ts';
import { assertTimeZone, insertStay } from './edit-stays.ts';
import { type Booking, firstStatusOf, reconcile } from './reconcile.ts';

export async function listCalendars(db: Db, actor: Actor): Promise<Calendar[]> {
  const rows = await db
    .selectFrom('calendars')
    .innerJoin('properties', 'properties.id', 'calendars.propertyId')
    .select(['calendars.id', 'propertyId', 'name', 'source', 'syncedAt', 'problem'])
    .where('propertyId', 'in', propertyIdsFor(db, actor, 'stays:read'))
    .orderBy('name')
    .orderBy('calendars.id')
    .execute();
  return rows.map(({ id, propertyId, name, ...row }) => ({
    ...row,
    _id: id,
    property: { _id: propertyId, name },
  }));
}

/** Returns the calendar's id, if the actor may change the stays that come from it. */
export async function editableCalendar(db: Db, actor: Actor, id: string): Promise<string> {
  await db
    .selectFrom('calendars')
    .select('id')
    .where('id', '=', id)
    .where('propertyId', 'in', propertyIdsFor(db, actor, 'stays:write'))
    .executeTakeFirstOrThrow(() => notFound('calendar'));
  return id;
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
  if (existing.length >= LIMITS.calendarsPerProperty)
    throw tooMany(LIMITS.calendarsPerProperty, 'calendars');
  const id = newId();
  await db
    .insertInto('calendars')
    .values({ id, propertyId: property.id, url, source: new URL(url).hostname })
    .execute();
  return id;
}

export async function deleteCalendar(db: Db, id: string): Promise<void> {
  await db.deleteFrom('calendars').where('id', '=', id).execute();
}

/** Notes how a fetch went. False if the calendar was removed meanwhile. */
export async function noteFetch(
  db: Db,
  id: string,
  outcome: Pick<Updateable<Tables['calendars']>, 'problem' | 'syncedAt' | 'source'>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('calendars')
    .set({ ...outcome, checkedAt: now() })
    .where('id', '=', id)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Makes the stays that came from a calendar agree with what it now lists. */
export async function applyBookings(
  tx: Tx,
  { id: calendarId, propertyId }: Pick<Row<'calendars'>, 'id' | 'propertyId'>,
  bookings: Booking[],
  retentionDays: number,
): Promise<void> {
  const property = await lockProperty(tx, propertyId);
  // A link that is removed and added again takes its stays back, or each would have a twin.
  await tx
    .updateTable('stays')
    .set({ calendarId })
    .where('propertyId', '=', propertyId)
    .where('calendarId', 'is', null)
    .where('uid', '!=', '')
    .where('uid', 'in', ['', ...bookings.map(({ uid }) => uid)])
    .execute();
  const known = await tx
    .selectFrom('stays')
    .select(['id', 'uid', 'status', 'checkIn', 'checkOut', 'guestName', 'reference'])
    .where('calendarId', '=', calendarId)
    .execute();
  // What the retention period has deleted must not come back with the next fetch.
  const oldest = retentionDays > 0 ? dateAt(property, -retentionDays) : '';
  const current = bookings.filter(({ checkOut }) => checkOut > oldest);
  const { added, changed } = reconcile(known, current, dateAt(property));

  for (const booking of added) {
    const { isCertain: _isCertain, ...details } = booking;
    await insertStay(tx, property, { ...details, calendarId, status: firstStatusOf(booking) });
  }
  for (const { id, ...changes } of changed) {
    await tx.updateTable('stays').set(changes).where('id', '=', id).execute();
  }
  if (added.length + changed.length > 0) tx.record({ type: 'stays.updated', propertyId });
}

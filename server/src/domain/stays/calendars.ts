import type { Calendar } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { byName } from '@porchlight/shared/rules/names';
import type { Updateable } from 'kysely';
import { fromJson } from '../../db/json.ts';
import type { Db, Row, Tables } from '../../db/schema.ts';
import { digest, newId } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { notFound, tooMany } from '../base/errors.ts';
import { type Actor, propertyIdsFor } from '../properties/permissions.ts';
import { lockProperty } from '../properties/properties.ts';
import { assertTimeZone } from './edit-stays.ts';
import { questionAbout } from './questions.ts';

export async function listCalendars(
  db: Db,
  actor: Actor,
  { onlyFailing = false } = {},
): Promise<Calendar[]> {
  const rows = await db
    .selectFrom('calendars')
    .innerJoin('properties', 'properties.id', 'calendars.propertyId')
    .select(['calendars.id', 'propertyId', 'name', 'source', 'syncedAt', 'problem', 'skipped'])
    .select(({ exists, selectFrom }) =>
      exists(
        selectFrom('stays')
          .select('stays.id')
          .whereRef('calendarId', '=', 'calendars.id')
          .where((eb) => eb(questionAbout(eb), '=', 'missing')),
      ).as('lacksStays'),
    )
    .where('propertyId', 'in', propertyIdsFor(db, actor, 'stays:read'))
    .$if(onlyFailing, (all) => all.where('problem', 'is not', null))
    .orderBy('calendars.id')
    .execute();
  return rows.sort(byName).map(({ id, propertyId, name, ...row }) => ({
    ...row,
    _id: id,
    problem: row.problem ?? (row.lacksStays ? 'empty' : null),
    skipped: fromJson(row.skipped),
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
  tx: Tx,
  property: Row<'properties'>,
  url: string,
): Promise<string> {
  // Held, so that the count is right.
  assertTimeZone(await lockProperty(tx, property.id));
  const existing = await tx
    .selectFrom('calendars')
    .select(['id', 'url'])
    .where('propertyId', '=', property.id)
    .execute();
  const twin = existing.find((calendar) => calendar.url === url);
  if (twin) return twin.id;
  if (existing.length >= LIMITS.calendarsPerProperty)
    throw tooMany(LIMITS.calendarsPerProperty, 'calendars');
  const id = newId();
  await tx
    .insertInto('calendars')
    .values({
      id,
      propertyId: property.id,
      url,
      urlDigest: digest(url),
      source: new URL(url).hostname,
    })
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
  outcome: Pick<
    Updateable<Tables['calendars']>,
    'problem' | 'syncedAt' | 'source' | 'skipped' | 'checkedAt'
  >,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('calendars')
    .set({ checkedAt: now(), ...outcome })
    .where('id', '=', id)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

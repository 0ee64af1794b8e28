import type { InsightsQuery } from '@porchlight/shared/contract';
import { DateTime } from 'luxon';
import type { Db } from '../../db/schema.ts';
import {
  type Action,
  type Actor,
  authorize,
  propertyIdsFor,
} from '../../domain/properties/permissions.ts';

/** The properties and the calendar days that a query covers, today included. */
export async function periodOf(
  db: Db,
  actor: Actor,
  action: Action,
  { days, propertyId, timeZone }: InsightsQuery,
) {
  const today = DateTime.now().setZone(timeZone).startOf('day');
  const dates = Array.from({ length: days }, (_, at) => {
    const day = today.minus({ days: days - 1 - at });
    return { date: day.toISODate() ?? '', start: day.toJSDate().toISOString() };
  });
  return {
    dates,
    start: dates[0]?.start ?? '',
    properties: propertyId
      ? [(await authorize(db, actor, action, propertyId)).id]
      : propertyIdsFor(db, actor, action),
  };
}
export type Period = Awaited<ReturnType<typeof periodOf>>;

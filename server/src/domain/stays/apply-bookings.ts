import type { Row } from '../../db/schema.ts';
import type { Tx } from '../base/changes.ts';
import { dateAt } from '../properties/local-time.ts';
import { lockProperty } from '../properties/lock-property.ts';
import { insertStay } from './edit-stays.ts';
import { type Booking, firstStatusOf, reconcile } from './reconcile.ts';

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

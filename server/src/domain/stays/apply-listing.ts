import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Row } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { dateAt } from '../properties/local-time.ts';
import { lockProperty } from '../properties/properties.ts';
import type { Booking, Listing } from './booking.ts';
import { insertStay } from './edit-stays.ts';
import { listedTwinsAt, releaseTwins } from './merge-stays.ts';
import { questionsAt } from './questions.ts';
import { reconcile } from './reconcile.ts';
import { cutShortOn } from './windows.ts';

type Calendar = Pick<Row<'calendars'>, 'id' | 'propertyId'>;

/**
 * A link that is removed and added again, or that replaces a dead one, takes its stays back, or each
 * would have a twin.
 */
async function adoptStays(tx: Tx, { id, propertyId }: Calendar, bookings: Booking[]) {
  const strays = await tx
    .selectFrom('stays')
    .leftJoin('calendars', 'calendars.id', 'stays.calendarId')
    .select(['stays.id', 'calendarId', 'uid', 'checkOut'])
    .where('stays.propertyId', '=', propertyId)
    .where('uid', '!=', '')
    .where((eb) => eb('calendarId', 'is', null).or('problem', '=', 'refused'))
    .execute();
  const ids = strays
    .filter(({ calendarId, uid, checkOut }) =>
      bookings.some((it) => it.uid === uid && (!calendarId || it.checkOut === checkOut)),
    )
    .map((stay) => stay.id);
  if (ids.length > 0)
    await tx.updateTable('stays').set({ calendarId: id }).where('id', 'in', ids).execute();
}

/** Makes the stays that came from a calendar agree with what it now lists. */
export async function applyListing(
  tx: Tx,
  calendar: Calendar,
  listing: Listing,
  retentionDays: number,
): Promise<void> {
  const { id: calendarId, propertyId } = calendar;
  const property = await lockProperty(tx, propertyId);
  await adoptStays(tx, calendar, listing.bookings);
  const own = tx.selectFrom('stays').selectAll().where('calendarId', '=', calendarId);
  // What the retention period has deleted must not come back with the next fetch.
  const oldest = retentionDays > 0 ? dateAt(property, -retentionDays) : '';
  const bookings = listing.bookings.filter(({ checkOut }) => checkOut > oldest);
  const known = await own.orderBy('id').execute();
  const { added, changed } = reconcile(
    known,
    { ...listing, bookings },
    property,
    await listedTwinsAt(tx, propertyId),
  );
  if (added.length + changed.length === 0) return;

  const asked = (await questionsAt(tx, propertyId)).map(({ id, question }) => `${id} ${question}`);
  for (const stay of added) {
    await insertStay(tx, property, { ...stay, calendarId });
    // SQLite answers at once, so a long feed would otherwise hold up other requests.
    await nextTurn();
  }
  for (const [stay, changes] of changed) {
    const { id } = stay;
    await tx.updateTable('stays').set(changes).where('id', '=', id).execute();
    if (changes.status !== 'vanished') continue;
    await releaseTwins(tx, id);
    const isReplaced = added.some(({ replacesId }) => replacesId === id);
    await tx
      .updateTable('stays')
      .set({ cutShortOn: isReplaced || stay.isHeld ? null : cutShortOn(stay, property) })
      .where('id', '=', id)
      .execute();
    const wasOpen = stay.status === 'confirmed' && !stay.isHeld && stay.opensAt <= now();
    if (wasOpen && !isReplaced) tx.record({ type: 'stay.cutOff', propertyId, stayId: id });
  }
  tx.record({ type: 'stays.updated', propertyId });
  tx.record({ type: 'calendar.applied', propertyId, asked });
}

import type { Calendar } from '@porchlight/shared/contract';
import { OutboundError } from '../../adapters/outbound.ts';
import type { Db, Row } from '../../db/schema.ts';
import { fromNow, MINUTE, now } from '../../db/time.ts';
import type { Context } from '../context.ts';
import { enqueue, type Payloads } from '../jobs/queue.ts';
import { dateAt, zoneOf } from '../properties/local-time.ts';
import { lockProperty } from '../properties/lock-property.ts';
import { insertStay } from '../stays/edit-stays.ts';
import { refreshWindows } from '../stays/windows.ts';
import { type Feed, readFeed } from './read-feed.ts';
import { firstStatusOf, reconcile } from './reconcile.ts';

const SYNC_EVERY = 15 * MINUTE;
const MAX_BYTES = 2 * 1024 * 1024;
const MAX_BOOKINGS = 1000;
/** Spreads the calls out, for the platforms' sake. */
const SPACING_MS = 250;

type Problem = NonNullable<Calendar['problem']>;

async function fetchFeed(
  { outbound }: Context,
  url: string,
  zone: string,
): Promise<Feed | Problem> {
  try {
    const { status, body } = await outbound.send({ url, maxBytes: MAX_BYTES });
    if (status !== 200) return status < 500 ? 'refused' : 'unreachable';
    const feed = readFeed(body, zone);
    if (!feed) return 'not-a-calendar';
    if (feed.bookings.length > MAX_BOOKINGS) return 'too-large';
    return feed.eventCount > 0 ? feed : 'empty';
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    return error.reason === 'private'
      ? 'private'
      : error.reason === 'size'
        ? 'too-large'
        : 'unreachable';
  }
}

async function applyFeed(
  { settings }: Context,
  tx: Db,
  { id: calendarId, propertyId }: Pick<Row<'calendars'>, 'id' | 'propertyId'>,
  { bookings }: Feed,
): Promise<boolean> {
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
  const oldest = settings.retentionDays > 0 ? dateAt(property, -settings.retentionDays) : '';
  const current = bookings.filter(({ checkOut }) => checkOut > oldest);
  const { added, changed } = reconcile(known, current, dateAt(property));

  for (const booking of added) {
    const { isCertain: _isCertain, ...details } = booking;
    await insertStay(tx, property, { ...details, calendarId, status: firstStatusOf(booking) });
  }
  for (const { id, ...changes } of changed) {
    await tx.updateTable('stays').set(changes).where('id', '=', id).execute();
  }
  await refreshWindows(tx, property);
  return added.length + changed.length > 0;
}

/** A failed or empty fetch changes no stay, and is noted on the calendar. */
export async function syncCalendar(
  context: Context,
  { calendarId }: Payloads['sync-calendar'],
): Promise<void> {
  const { db, bus } = context;
  const calendar = await db
    .selectFrom('calendars')
    .innerJoin('properties', 'properties.id', 'calendars.propertyId')
    .select(['calendars.id', 'propertyId', 'url', 'timeZone'])
    .where('calendars.id', '=', calendarId)
    .executeTakeFirst();
  if (!calendar) return;
  const feed = await fetchFeed(context, calendar.url, zoneOf(calendar));

  const hasChanged = await db.transaction().execute(async (tx) => {
    const outcome =
      typeof feed === 'string'
        ? { problem: feed }
        : { problem: null, syncedAt: now(), source: feed.platform };
    const stillThere = await tx
      .updateTable('calendars')
      .set({ ...outcome, checkedAt: now() })
      .where('id', '=', calendarId)
      .returning('id')
      .executeTakeFirst();
    return stillThere && typeof feed !== 'string' && applyFeed(context, tx, calendar, feed);
  });
  if (hasChanged) await bus.publish(`property:${calendar.propertyId}`);
}

export async function queueDueCalendars({ db }: Context): Promise<void> {
  const due = await db
    .selectFrom('calendars')
    .select('id')
    .where('checkedAt', '<', fromNow(-SYNC_EVERY))
    .orderBy('checkedAt')
    .limit(MINUTE / SPACING_MS)
    .execute();
  for (const [at, { id }] of due.entries()) {
    await enqueue(
      db,
      'sync-calendar',
      { calendarId: id },
      { id: `sync ${id}`, delayMs: at * SPACING_MS },
    );
  }
}

import type { Calendar } from '@porchlight/shared/contract';
import { type Outbound, OutboundError } from '../../adapters/outbound.ts';
import type { Db } from '../../db/schema.ts';
import { fromNow, MINUTE, now } from '../../db/time.ts';
import type { Listener } from '../../domain/base/changes.ts';
import { enqueue, type Payloads } from '../../domain/base/job-queue.ts';
import { zoneOf } from '../../domain/properties/local-time.ts';
import { applyBookings, noteFetch } from '../../domain/stays/calendars.ts';
import type { Uses } from '../services.ts';
import { type Feed, readFeed } from './read-feed.ts';

const SYNC_EVERY = 15 * MINUTE;
const MAX_BYTES = 2 * 1024 * 1024;
const MAX_BOOKINGS = 1000;
/** Spreads the calls out, for the platforms' sake. */
const SPACING_MS = 250;

type Problem = NonNullable<Calendar['problem']>;

async function fetchFeed(outbound: Outbound, url: string, zone: string): Promise<Feed | Problem> {
  try {
    const { status, body } = await outbound.send({ url, maxBytes: MAX_BYTES });
    if (status !== 200) return status < 500 ? 'refused' : 'unreachable';
    const feed = readFeed(body, zone);
    if (!feed) return 'not-a-calendar';
    if (feed.bookings.length > MAX_BOOKINGS) return 'too-large';
    return feed.eventCount > 0 ? feed : 'empty';
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    if (error.reason === 'private') return 'private';
    return error.reason === 'size' ? 'too-large' : 'unreachable';
  }
}

export type SyncServices = Uses<'db' | 'write' | 'outbound' | 'retentionDays'>;

/** A failed or empty fetch changes no stay, and is noted on the calendar. */
export async function syncCalendar(
  { db, write, outbound, retentionDays }: SyncServices,
  { calendarId }: Payloads['sync-calendar'],
): Promise<void> {
  const calendar = await db
    .selectFrom('calendars')
    .innerJoin('properties', 'properties.id', 'calendars.propertyId')
    .select(['calendars.id', 'propertyId', 'url', 'timeZone'])
    .where('calendars.id', '=', calendarId)
    .executeTakeFirst();
  if (!calendar) return;
  const feed = await fetchFeed(outbound, calendar.url, zoneOf(calendar));
  if (typeof feed === 'string') return void (await noteFetch(db, calendarId, { problem: feed }));

  await write(async (tx) => {
    const success = { problem: null, syncedAt: now(), source: feed.platform };
    if (await noteFetch(tx, calendarId, success))
      await applyBookings(tx, calendar, feed.bookings, retentionDays);
  });
}

const queueSync = (db: Db, calendarId: string, delayMs = 0) =>
  enqueue(db, 'sync-calendar', { calendarId }, { id: `sync ${calendarId}`, delayMs });

export const queueFirstSyncs: Listener<'property.imported'> = async (tx, { propertyId }) => {
  const calendars = tx.selectFrom('calendars').select('id').where('propertyId', '=', propertyId);
  for (const { id } of await calendars.execute()) await queueSync(tx, id);
};

export async function queueDueCalendars(db: Db): Promise<void> {
  const due = await db
    .selectFrom('calendars')
    .select('id')
    .where('checkedAt', '<', fromNow(-SYNC_EVERY))
    .orderBy('checkedAt')
    .limit(MINUTE / SPACING_MS)
    .execute();
  for (const [at, { id }] of due.entries()) await queueSync(db, id, at * SPACING_MS);
}

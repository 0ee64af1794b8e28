import { type Calendar, MAX_SKIPPED_EVENTS, type SkippedEvent } from '@porchlight/shared/contract';
import { OutboundError } from '../../adapters/outbound.ts';
import { OverLimit } from '../../adapters/worker-pool.ts';
import { toJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import { fromNow, MINUTE, now } from '../../db/time.ts';
import type { Listener } from '../../domain/base/changes.ts';
import { enqueue, type Payloads } from '../../domain/base/job-queue.ts';
import { dateAt, zoneOf } from '../../domain/properties/local-time.ts';
import { applyListing } from '../../domain/stays/apply-listing.ts';
import { noteFetch } from '../../domain/stays/calendars.ts';
import type { Uses } from '../services.ts';
import type { readFeedBytes } from './feed-worker.ts';
import type { Feed } from './read-feed.ts';

const SYNC_EVERY = 15 * MINUTE;
const MAX_BYTES = 2 * 1024 * 1024;
const MAX_BOOKINGS = 1000;
/** Spreads the calls out, for the platforms' sake. */
const SPACING_MS = 250;

type Problem = NonNullable<Calendar['problem']>;

export type SyncServices = Uses<'db' | 'write' | 'outbound' | 'workers' | 'retentionDays'>;

async function fetchFeed(
  { outbound, workers }: SyncServices,
  url: string,
  zone: string,
): Promise<Feed | Problem> {
  try {
    const { status, body: bytes } = await outbound.send({ url, maxBytes: MAX_BYTES });
    if (status !== 200) return status < 500 ? 'refused' : 'unreachable';
    const read = workers.task<typeof readFeedBytes>('feed-worker', 'readFeedBytes');
    const feed = await read({ bytes, zone });
    if (!feed) return 'not-a-calendar';
    return feed.bookings.length > MAX_BOOKINGS ? 'too-large' : feed;
  } catch (error) {
    if (error instanceof OverLimit) return 'too-large';
    if (!(error instanceof OutboundError)) throw error;
    if (error.reason === 'private') return 'private';
    return error.reason === 'size' ? 'too-large' : 'unreachable';
  }
}

/** Those that are not over, with the unreadable first: a feed can hold years of blocks. */
function worthShowing(skipped: SkippedEvent[], today: string): SkippedEvent[] {
  const dated = skipped.filter(({ to }) => to !== null && to >= today);
  return [...skipped.filter(({ to }) => to === null), ...dated].slice(0, MAX_SKIPPED_EVENTS);
}

/** A failed fetch changes no stay, and is noted on the calendar. */
export async function syncCalendar(
  services: SyncServices,
  { calendarId }: Payloads['sync-calendar'],
): Promise<void> {
  const { db, write, retentionDays } = services;
  const calendar = await db
    .selectFrom('calendars')
    .innerJoin('properties', 'properties.id', 'calendars.propertyId')
    .select(['calendars.id', 'propertyId', 'url', 'timeZone'])
    .where('calendars.id', '=', calendarId)
    .executeTakeFirst();
  if (!calendar) return;
  const feed = await fetchFeed(services, calendar.url, zoneOf(calendar));
  if (typeof feed === 'string') return void (await noteFetch(db, calendarId, { problem: feed }));

  const skipped = toJson(worthShowing(feed.skipped, dateAt(calendar)));
  await write(async (tx) => {
    const success = { problem: null, syncedAt: now(), source: feed.platform, skipped };
    if (await noteFetch(tx, calendarId, success))
      await applyListing(tx, calendar, feed, retentionDays);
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

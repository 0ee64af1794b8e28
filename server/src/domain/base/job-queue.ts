import type { Channel } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { DAY, fromNow, now } from '../../db/time.ts';
import type { Escalation } from './changes.ts';

/** What an alert is about. Guests' words are read at delivery, so erasure leaves no copy here. */
export interface AlertEvent {
  reason: Escalation | 'reminder' | 'pin' | 'stay' | 'secret';
  propertyId: string;
  threadId?: string;
  messageId?: string;
  /** One that has vanished. Without it, an alert about stays names those in question. */
  stayId?: string;
}

/** Jobs outlive an upgrade, so a released one keeps its name and its shape. */
export interface Payloads {
  alert: AlertEvent & { userId: string; channel: Channel; subscriptionId?: string };
  remind: AlertEvent & {
    reason: Escalation;
    threadId: string;
    waitingSince: string;
    round?: number;
  };
  'mail-guest': { threadId: string };
  translate: { messageId: string; language: Language };
  /** The hourly clean-up. */
  tidy: null;
  backup: null;
  'sync-calendar': { calendarId: string };
  calendars: null;
}
export type JobKind = keyof Payloads;

const FAILED_JOBS_KEPT = 7 * DAY;

interface Options {
  /** A job with this id is not queued again while one is pending. */
  id?: string;
  /** Who is shown its failures. */
  userId?: string;
  delayMs?: number;
}

/** Queue a job in the transaction of the change that calls for it, and neither is lost alone. */
export async function enqueue<Kind extends JobKind>(
  db: Db,
  kind: Kind,
  payload: Payloads[Kind],
  { id = newId(), userId, delayMs = 0 }: Options = {},
): Promise<void> {
  const dueAt = fromNow(delayMs);
  await db
    .insertInto('jobs')
    .values({ id, kind, userId, payload: toJson(payload), createdAt: now(), dueAt })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({ dueAt, failures: 0 }).where('jobs.dueAt', 'is', null),
    )
    .execute();
}

export const payloadOf = <Kind extends JobKind>(job: Row<'jobs'>) =>
  fromJson(job.payload) as Payloads[Kind];

export async function deleteFailedJobs(db: Db): Promise<void> {
  await db
    .deleteFrom('jobs')
    .where('dueAt', 'is', null)
    .where('createdAt', '<', fromNow(-FAILED_JOBS_KEPT))
    .execute();
}

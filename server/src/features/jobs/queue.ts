import type { Channel } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import type { Db } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { fromNow, now } from '../../db/time.ts';

/** What an alert is about. Guests' words are read at delivery, so erasure leaves no copy here. */
export interface Occasion {
  reason: 'question' | 'emergency' | 'request' | 'reminder' | 'pin';
  propertyId: string;
  threadId?: string;
  messageId?: string;
}

/** Payloads outlive an upgrade, so a released one keeps its shape. */
export interface Payloads {
  alert: Occasion & { userId: string; channel: Channel; subscriptionId?: string };
  remind: Occasion & { threadId: string; waitingSince: string };
  'mail-guest': { threadId: string };
  translate: { messageId: string; language: Language };
  tidy: null;
  backup: null;
  'sync-calendar': { calendarId: string };
  calendars: null;
}
export type JobKind = keyof Payloads;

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
  await db
    .insertInto('jobs')
    .values({
      id,
      kind,
      userId,
      payload: JSON.stringify(payload),
      createdAt: now(),
      dueAt: fromNow(delayMs),
    })
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet({ dueAt: fromNow(delayMs), failures: 0 })
        .where('jobs.dueAt', 'is', null),
    )
    .execute();
}

import type { Channel } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { DAY, fromNow, now } from '../../db/time.ts';
import type { Escalation } from './changes.ts';

/** What an alert is about. Guests' words are read at delivery, so erasure leaves no copy here. */
export interface AlertEvent {
  reason: Escalation | 'reminder' | 'pin' | 'stay' | 'secret' | 'left' | 'problem' | 'assigned';
  propertyId: string;
  threadId?: string;
  messageId?: string;
  /** If the guest has raised another alarm by the time of delivery, it is about that one. */
  isOfLatest?: boolean;
  /** The guest calls it urgent. */
  isInsisted?: boolean;
  /** On one that can wait for the morning. Those about the same matter make one alert. */
  matter?: string;
  /** One that has vanished, or whose guests have left. Without it, an alert about stays names those in question. */
  stayId?: string;
  taskId?: string;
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
  'timed-messages': { propertyId: string };
  'mail-timed': { stayId: string; templateId: string; addressDigest: string };
  translate: { messageId: string; language: Language };
  'translate-home': { propertyId: string };
  'translate-all': null;
  /** The hourly clean-up. */
  tidy: null;
  backup: null;
  'sync-calendar': { calendarId: string };
  calendars: null;
  /** The job's id is its delivery's. */
  webhook: null;
  mornings: null;
  'morning-mail': { userId: string; dueAt: string };
}
export type JobKind = keyof Payloads;

const FAILED_JOBS_KEPT = 7 * DAY;

/** From `urgent` up, a job's first try waits for nothing. `low` is for one that is likely to hang. */
export const JOB_PRIORITY = { low: -1, normal: 0, urgent: 1, emergency: 2 };

interface Options {
  /** A job with this id is not queued again while one is pending. */
  id?: string;
  /** Whose share of the slots it takes, and who is shown its failures. */
  userId?: string;
  priority?: keyof typeof JOB_PRIORITY;
  /** Names the outside party that it calls, which is paused if it keeps failing. */
  destination?: string;
  delayMs?: number;
}

/** Queue a job in the transaction of the change that calls for it, and neither is lost alone. */
export async function enqueue<Kind extends JobKind>(
  db: Db,
  kind: Kind,
  payload: Payloads[Kind],
  { id = newId(), priority = 'normal', delayMs = 0, ...place }: Options = {},
): Promise<void> {
  const dueAt = fromNow(delayMs);
  const job = { id, kind, ...place, priority: JOB_PRIORITY[priority], payload: toJson(payload) };
  await db
    .insertInto('jobs')
    .values({ ...job, createdAt: now(), dueAt })
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet({ dueAt, createdAt: now(), failures: 0, problem: null })
        .where('jobs.dueAt', 'is', null),
    )
    .execute();
}

/** Jobs, each with the state of its destination if that is failing. */
export const jobsWithPauses = (db: Db) =>
  db
    .selectFrom('jobs')
    .leftJoin('failingDestinations as failing', 'failing.destination', 'jobs.destination');

/** Those that have failed, or that wait behind a pause and so have not got through either. */
export const undeliveredJobs = (db: Db, kinds: JobKind[]) =>
  jobsWithPauses(db)
    .where('kind', 'in', kinds)
    .where((eb) =>
      eb('problem', 'is not', null).or(eb('pausedUntil', '>', now()).and('dueAt', '<=', now())),
    );

export const payloadOf = <Kind extends JobKind>(job: Pick<Row<'jobs'>, 'payload'>) =>
  fromJson(job.payload) as Payloads[Kind];

/** Takes delayed jobs that have not been tried out of the queue, so that they can be planned anew. */
export async function withdrawJobs<Kind extends JobKind>(
  db: Db,
  kind: Kind,
  idPrefix: string,
  isWanted: (payload: Payloads[Kind]) => boolean,
): Promise<Payloads[Kind][]> {
  const delayed = await db
    .selectFrom('jobs')
    .select(['id', 'payload'])
    .where('kind', '=', kind)
    .where('id', 'like', `${idPrefix}%`)
    .where('dueAt', '>', now())
    .where('failures', '=', 0)
    .execute();
  const wanted = delayed.filter((job) => isWanted(payloadOf<Kind>(job)));
  for (const { id } of wanted) await db.deleteFrom('jobs').where('id', '=', id).execute();
  return wanted.map((job) => payloadOf<Kind>(job));
}

/** Gives jobs a new due time. Urgent ones keep theirs. */
export async function moveJobs(db: Db, idPrefix: string, time: number): Promise<void> {
  await db
    .updateTable('jobs')
    .set({ dueAt: new Date(time).toISOString() })
    .where('id', 'like', `${idPrefix}%`)
    .where('priority', '<', JOB_PRIORITY.urgent)
    .execute();
}

export async function deleteFailedJobs(db: Db): Promise<void> {
  await db
    .deleteFrom('jobs')
    .where('dueAt', 'is', null)
    .where('createdAt', '<', fromNow(-FAILED_JOBS_KEPT))
    .execute();
  await db
    .deleteFrom('failingDestinations')
    .where('pausedUntil', '<', fromNow(-FAILED_JOBS_KEPT))
    .execute();
}

/** Makes due whatever a clock that ran ahead has scheduled. A job delayed before that keeps its time. */
export async function rescheduleJobs(db: Db): Promise<void> {
  const time = now();
  await db
    .updateTable('jobs')
    .set({ dueAt: time })
    .where('dueAt', '>', time)
    .where((eb) =>
      eb.or([eb('createdAt', '>', time), eb('failures', '>', 0), eb('id', '=', eb.ref('kind'))]),
    )
    .execute();
  await db.updateTable('jobs').set({ finishedAt: null }).where('finishedAt', '>', time).execute();
  await db.deleteFrom('failingDestinations').execute();
}

import { DeliveryError } from '../../adapters/delivery-error.ts';
import type { Db, Row } from '../../db/schema.ts';
import { DAY, fromNow, MINUTE, now } from '../../db/time.ts';

/** With the pauses below, a little over a day of tries. */
const MAX_FAILURES = 300;
const FAILURES_BEFORE_PAUSE = 3;

const pauseAfter = (failures: number) => Math.min(5000 * 2 ** (failures - 1), 5 * MINUTE);

/** Counts a failure against a destination. Returns whether it has been failing for over a day. */
async function pause(
  db: Db,
  destination: string,
  lastProblem: string,
  askedMs: number,
): Promise<boolean> {
  const { failures, since } = await db
    .insertInto('failingDestinations')
    .values({ destination, lastProblem, failures: 1, since: now(), pausedUntil: now() })
    .onConflict((conflict) =>
      conflict.column('destination').doUpdateSet((eb) => ({
        lastProblem,
        failures: eb('failingDestinations.failures', '+', 1),
      })),
    )
    .returning(['failures', 'since'])
    .executeTakeFirstOrThrow();
  const ownMs =
    failures < FAILURES_BEFORE_PAUSE ? 0 : pauseAfter(failures - FAILURES_BEFORE_PAUSE + 1);
  const pausedUntil = fromNow(Math.max(ownMs, askedMs));
  await db
    .updateTable('failingDestinations')
    .set({ pausedUntil })
    .where('destination', '=', destination)
    .where('pausedUntil', '<', pausedUntil)
    .execute();
  return since < fromNow(-DAY);
}

/** A failure as it is stored and shown. */
export const problemOf = (error: Error): string =>
  String(error.message || error)
    .replaceAll('\0', '')
    .slice(0, 300);

/** Schedules a failed job's next try, or gives it up. A recurring job is never given up. */
export async function recordFailure(
  db: Db,
  job: Pick<Row<'jobs'>, 'id' | 'failures' | 'destination'>,
  error: Error,
  isRecurring: boolean,
): Promise<{ problem: string; failures: number; isGivenUp: boolean }> {
  const { id, destination } = job;
  const { isPermanent = false, retryAfterMs = 0 } = error instanceof DeliveryError ? error : {};
  const problem = problemOf(error);
  const failures = job.failures + 1;
  const isGivenUp = !isRecurring && (isPermanent || failures >= MAX_FAILURES);
  const dueAt = isGivenUp ? null : fromNow(Math.max(pauseAfter(failures), retryAfterMs));
  await db.updateTable('jobs').set({ dueAt, failures, problem }).where('id', '=', id).execute();

  // Behind a pause, most jobs are never tried, so they end by their age.
  if (destination && !isPermanent && (await pause(db, destination, problem, retryAfterMs))) {
    await db
      .updateTable('jobs')
      .set({ dueAt: null, problem })
      .where('destination', '=', destination)
      .where('createdAt', '<', fromNow(-DAY))
      .where((eb) => eb('failures', '>', 0).or('dueAt', '<=', now()))
      .execute();
  }
  return { problem, failures, isGivenUp };
}

/** Ends a destination's pause. */
export async function resumeDestination(db: Db, destination: string): Promise<void> {
  await db.deleteFrom('failingDestinations').where('destination', '=', destination).execute();
}

/** For a destination that its owner has mended: what was given up there is tried again. */
export async function retryDestination(db: Db, destination: string): Promise<void> {
  await resumeDestination(db, destination);
  await db
    .updateTable('jobs')
    .set({ dueAt: now(), createdAt: now() })
    .where('destination', '=', destination)
    .where('dueAt', 'is', null)
    .execute();
}

/** Has the jobs that wait after a failure at a destination try again now. */
export async function hurryDestination(db: Db, destination: string): Promise<void> {
  await resumeDestination(db, destination);
  await db
    .updateTable('jobs')
    .set({ dueAt: now() })
    .where('destination', '=', destination)
    .where('failures', '>', 0)
    .execute();
}

/** For a destination that no longer exists. */
export async function dropDestination(db: Db, destination: string): Promise<void> {
  await resumeDestination(db, destination);
  await db.deleteFrom('jobs').where('destination', '=', destination).execute();
}

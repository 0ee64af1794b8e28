import type { Bus } from '../../db/bus.ts';
import type { Db, Row } from '../../db/schema.ts';
import { fromNow, MINUTE, now } from '../../db/time.ts';
import { enqueue, type JobKind, type Payloads, payloadOf } from './job-queue.ts';
import type { Log } from './log.ts';

export type Handlers = {
  [Kind in JobKind]: {
    /** It may run twice, if its instance dies between finishing and saying so. */
    run(payload: Payloads[Kind], jobId: string): Promise<void>;
    /** Makes it a recurring job, with its kind as its id. */
    everyMs?: number;
    /** Such jobs may come by the hundred and hang, so they leave half the slots to alerts. */
    isBulk?: boolean;
    firstAfterMs?: number;
  };
};

const POLL_MS = 1000;
/** A claim is a due time pushed this far ahead, and renewed. So a dead instance's job falls due again. */
const LEASE_MS = 15_000;
const AT_ONCE = 8;
/** With the pauses below, a little over a day of tries. */
const MAX_FAILURES = 300;

const pauseAfter = (failures: number) => Math.min(5000 * 2 ** (failures - 1), 5 * MINUTE);

/** Works through the jobs table, beside any number of other instances. */
export class JobRunner {
  private readonly running = new Map<string, Promise<void>>();
  private looking?: Promise<unknown>;
  private stopWaking?: () => void;

  constructor(
    private readonly db: Db,
    private readonly bus: Bus,
    private readonly log: Log,
    private readonly handlers: Handlers,
  ) {}

  async start(): Promise<void> {
    await this.queueRecurringJobs();
    const timer = setInterval(() => this.wake(), POLL_MS);
    const unsubscribe = this.bus.subscribe('jobs', () => this.wake());
    this.stopWaking = () => {
      clearInterval(timer);
      unsubscribe();
    };
  }

  /** Takes no more jobs, and waits for those under way. */
  async stop(): Promise<void> {
    this.stopWaking?.();
    this.stopWaking = undefined;
    await this.looking;
    await Promise.all(this.running.values());
  }

  async queueRecurringJobs(): Promise<void> {
    for (const [kind, { everyMs, firstAfterMs: delayMs }] of Object.entries(this.handlers)) {
      if (everyMs) await enqueue(this.db, kind as JobKind, null, { id: kind, delayMs });
    }
  }

  /** Runs jobs until none is due. */
  async drain(): Promise<void> {
    while ((await this.startDue()) > 0) await Promise.all(this.running.values());
  }

  private wake(): void {
    if (!this.stopWaking) return;
    this.looking ??= this.startDue()
      // The database is away, which requests report. The next poll tries again.
      .catch(() => {})
      .finally(() => {
        this.looking = undefined;
      });
  }

  private async startDue(): Promise<number> {
    const mayStart = (kind: string) =>
      !this.handlers[kind as JobKind].isBulk || this.running.size < AT_ONCE / 2;
    const due = await this.db
      .selectFrom('jobs')
      .selectAll()
      .where('dueAt', '<=', now())
      // During an upgrade, a newer instance may queue kinds that this one does not know.
      .where('kind', 'in', Object.keys(this.handlers).filter(mayStart))
      .orderBy('dueAt')
      .limit(AT_ONCE - this.running.size)
      .execute();
    for (const job of due) {
      if (this.running.has(job.id) || !mayStart(job.kind)) continue;
      const claim = await this.update(job, fromNow(LEASE_MS))
        .where('dueAt', '=', job.dueAt)
        .executeTakeFirst();
      if (claim.numUpdatedRows === 0n) continue;
      const work = this.run(job)
        .catch((err: unknown) => this.log.error({ err }, 'a job was not recorded'))
        .finally(() => {
          this.running.delete(job.id);
          this.wake();
        });
      this.running.set(job.id, work);
    }
    return due.length;
  }

  private update({ id }: Row<'jobs'>, dueAt: string | null) {
    return this.db.updateTable('jobs').set({ dueAt }).where('id', '=', id);
  }

  private async run(job: Row<'jobs'>): Promise<void> {
    const { run, everyMs } = this.handlers[job.kind as JobKind];
    let renewal: Promise<unknown> | undefined;
    const lease = setInterval(() => {
      renewal = this.update(job, fromNow(LEASE_MS))
        .execute()
        .catch(() => {});
    }, LEASE_MS / 3);
    const problem = await run(payloadOf<never>(job), job.id).then(
      () => undefined,
      (error: Error) => String(error.message || error).slice(0, 300),
    );
    clearInterval(lease);
    await renewal;

    if (problem) {
      const failures = job.failures + 1;
      const retryAt = everyMs || failures < MAX_FAILURES ? fromNow(pauseAfter(failures)) : null;
      this.log.warn({ job: job.kind, failures, problem }, 'a job failed');
      await this.update(job, retryAt).set({ failures, problem }).execute();
    } else if (everyMs) {
      const success = { failures: 0, problem: null, finishedAt: now() };
      await this.update(job, fromNow(everyMs)).set(success).execute();
    } else {
      await this.db.deleteFrom('jobs').where('id', '=', job.id).execute();
    }
  }
}

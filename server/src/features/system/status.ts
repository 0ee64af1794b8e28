import { setTimeout as sleep } from 'node:timers/promises';
import type { Status } from '@porchlight/shared/contract';
import type { BackupPlan } from '../../db/backup.ts';
import type { Db } from '../../db/schema.ts';
import { fromNow, MINUTE, now } from '../../db/time.ts';
import { findJump } from '../../domain/base/clock.ts';
import { AppError } from '../../domain/base/errors.ts';
import { jobsWithPauses } from '../../domain/base/job-queue.ts';
import { charactersToday } from '../../domain/base/metered-engine.ts';
import type { StorageCheck } from '../../domain/base/storage-check.ts';
import type { Uses } from '../services.ts';

/** Only counts: a job's payload and its problem belong to a host. */
export function countJobs(db: Db): Promise<Status['jobs']> {
  return jobsWithPauses(db)
    .select(({ fn, eb }) => {
      const count = fn.countAll<number>();
      const isFailing = eb('jobs.failures', '>', 0).or('pausedUntil', 'is not', null);
      return [
        count
          .filterWhere(eb('dueAt', '<', fromNow(-MINUTE)).and('pausedUntil', 'is', null))
          .as('overdue'),
        count.filterWhere(eb('dueAt', 'is not', null).and(isFailing)).as('retrying'),
        count.filterWhere('dueAt', 'is', null).as('givenUp'),
      ];
    })
    .executeTakeFirstOrThrow();
}

export const clockState = async ({
  db,
  retentionDays,
}: Uses<'db' | 'retentionDays'>): Promise<Status['clock']> => ({
  now: now(),
  jump: await findJump(db, retentionDays),
});

export async function backupState(db: Db, backups: BackupPlan): Promise<Status['backups']> {
  const job = await db.selectFrom('jobs').selectAll().where('id', '=', 'backup').executeTakeFirst();
  const isOn = backups.kept > 0;
  return {
    kept: backups.kept,
    folder: backups.folder,
    lastAt: (isOn && job?.finishedAt) || null,
    nextAt: (isOn && job?.dueAt) || null,
    problem: job?.problem ?? null,
  };
}

export async function readStatus({
  db,
  mailer,
  models,
  engine,
  backups,
  retentionDays,
}: Uses<'db' | 'retentionDays' | 'mailer' | 'models' | 'engine' | 'backups'>): Promise<Status> {
  return {
    clock: await clockState({ db, retentionDays }),
    database: backups.of.databaseUrl ? 'postgres' : 'sqlite',
    mail: { kind: mailer.kind, problem: await mailer.problem() },
    models: { embedder: models.embedder.status, reader: models.reader.status },
    translation: {
      ...(await charactersToday(db)),
      engine: engine?.name ?? null,
      problems: (await engine?.problems()) ?? [],
      cap: engine?.cap ?? null,
    },
    jobs: await countJobs(db),
    backups: await backupState(db, backups),
  };
}

const READY_WITHIN_MS = 3000;

/** Throws unless the database can store something, and before a load balancer would give up asking. */
export async function checkReady(storage: StorageCheck): Promise<{ status: 'ready' }> {
  const late = sleep(READY_WITHIN_MS, 'late', { ref: false });
  if ((await Promise.race([storage.run(), late])) !== 'late') return { status: 'ready' };
  throw new AppError('DATABASE_UNAVAILABLE', 'The database does not answer.', {
    retryAfterSeconds: 2,
  });
}

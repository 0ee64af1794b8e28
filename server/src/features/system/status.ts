import type { Status } from '@porchlight/shared/contract';
import type { BackupPlan } from '../../db/backup.ts';
import type { Db } from '../../db/schema.ts';
import { fromNow, MINUTE } from '../../db/time.ts';
import type { Uses } from '../services.ts';

/** Only counts: a job's payload and its problem belong to a host. */
export function countJobs(db: Db): Promise<Status['jobs']> {
  return db
    .selectFrom('jobs')
    .select(({ fn, and, eb }) => {
      const count = fn.countAll<number>();
      return [
        count.filterWhere('dueAt', '<', fromNow(-MINUTE)).as('overdue'),
        count
          .filterWhere(and([eb('failures', '>', 0), eb('dueAt', 'is not', null)]))
          .as('retrying'),
        count.filterWhere('dueAt', 'is', null).as('givenUp'),
      ];
    })
    .executeTakeFirstOrThrow();
}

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
  backups,
}: Uses<'db' | 'mailer' | 'models' | 'backups'>): Promise<Status> {
  return {
    database: backups.of.databaseUrl ? 'postgres' : 'sqlite',
    mail: { kind: mailer.kind, problem: await mailer.problem() },
    models: { embedder: models.embedder.status, reader: models.reader.status },
    jobs: await countJobs(db),
    backups: await backupState(db, backups),
  };
}

/** Throws if the database cannot be read. */
export async function checkReady(db: Db): Promise<{ status: 'ready' }> {
  await db.selectFrom('secrets').select('name').limit(1).execute();
  return { status: 'ready' };
}

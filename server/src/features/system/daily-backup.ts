import type { WorkerPool } from '../../adapters/worker-pool.ts';
import type { BackupPlan } from '../../db/backup.ts';
import type { backUp } from './backup-worker.ts';

export async function dailyBackup(workers: WorkerPool, backups: BackupPlan): Promise<void> {
  if (backups.kept > 0) await workers.task<typeof backUp>('backup-worker', 'backUp')(backups);
}

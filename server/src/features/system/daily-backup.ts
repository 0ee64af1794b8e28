import type { Uses } from '../services.ts';
import type { backUp } from './backup-worker.ts';

export async function dailyBackup({
  workers,
  backups,
}: Uses<'workers' | 'backups'>): Promise<void> {
  if (backups.kept > 0) await workers.task<typeof backUp>('backup-worker', 'backUp')(backups);
}

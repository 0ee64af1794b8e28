import type { Context } from '../context.ts';

export async function dailyBackup({ chores, settings }: Context): Promise<void> {
  const { dataDir, databaseUrl, backupDir: folder, backupsKept: keep } = settings;
  if (keep > 0)
    await chores.run('backUp', { place: { dataDir, databaseUrl }, folder, kind: 'daily', keep });
}

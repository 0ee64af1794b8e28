import { rotateBackups } from '../../db/backup.ts';
import { openDatabase } from '../../db/open-database.ts';
import type { Db } from '../../db/schema.ts';
import type { Config } from '../config.ts';
import { reasonOf, StartError } from '../start-error.ts';

const UPGRADE_BACKUPS_KEPT = 3;

async function backUpFirst(config: Config): Promise<void> {
  const path = await rotateBackups(
    config,
    config.backupDir,
    'before-upgrade',
    UPGRADE_BACKUPS_KEPT,
  ).catch((error: unknown) => {
    throw new StartError(
      `The database was not upgraded, since no backup could be written to ${config.backupDir} (BACKUP_DIR): ${reasonOf(error)}`,
    );
  });
  console.log(`Upgrading the database. It is backed up as ${path}`);
}

/** Opens the configured database, or says which setting to look at. */
export function connect(config: Config): Promise<Db> {
  return openDatabase(config, () => backUpFirst(config)).catch((error: unknown) => {
    if (error instanceof StartError) throw error;
    const location = config.databaseUrl ? 'at DATABASE_URL' : `in ${config.dataDir} (DATA_DIR)`;
    throw new StartError(`Cannot open the database ${location}: ${reasonOf(error)}`);
  });
}

export async function migrateOnly(config: Config): Promise<void> {
  await (await connect(config)).destroy();
  console.log('The database is up to date.');
}

import { existsSync } from 'node:fs';
import { copyFile, mkdir, open, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { backupFileIn, removeSqliteFile, verifyBackup, writeBackup } from './backup.ts';
import { LISTENER_NAME } from './bus.ts';
import { copyDatabase, tablesOf } from './copy-database.ts';
import { appliedMigrations, migrate } from './migrate.ts';
import {
  connectFile,
  connectPlace,
  openDatabase,
  type Place,
  sqliteFileOf,
  using,
} from './open-database.ts';

/** Whether a server has this database open. It would go on answering from what it has cached. */
export async function isBeingServed(place: Place): Promise<boolean> {
  if (place.databaseUrl) {
    const listeners = sql`select 1 from pg_stat_activity
      where datname = current_database() and application_name = ${LISTENER_NAME}`;
    return using(connectPlace(place), async (db) => (await listeners.execute(db)).rows.length > 0);
  }
  if (!existsSync(sqliteFileOf(place))) return false;
  const file = new Sqlite(sqliteFileOf(place), { timeout: 0 });
  try {
    file.exec('pragma locking_mode = exclusive; begin exclusive; commit');
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'SQLITE_BUSY';
  } finally {
    file.close();
  }
}

export function hasAccounts(place: Place): Promise<boolean> {
  return using(connectPlace(place), async (db) => {
    if ((await appliedMigrations(db)).length === 0) return false;
    return Boolean(await db.selectFrom('users').select('id').limit(1).executeTakeFirst());
  });
}

/** The old file is kept as it is, since damage may be the reason for restoring. */
async function swapFile(staged: string, live: string, kept: string): Promise<boolean> {
  const hadData = existsSync(live);
  await mkdir(dirname(kept), { recursive: true, mode: 0o700 });
  for (const suffix of ['', '-wal']) {
    if (existsSync(live + suffix)) await copyFile(live + suffix, kept + suffix);
  }
  await removeSqliteFile(live);
  await rename(staged, live);
  return hadData;
}

async function fillPostgres(staged: string, place: Place, kept: string): Promise<boolean> {
  const hadData = await hasAccounts(place);
  if (hadData) await writeBackup(place, kept);
  await using(await openDatabase(place), (target) =>
    using(connectFile(staged), async (source) => {
      await copyDatabase(source, target, await tablesOf(source));
      // Or the first queries would be planned blind, and share the server with autovacuum.
      await sql`vacuum analyze`.execute(target);
    }),
  );
  return hadData;
}

/**
 * Replaces an installation's data with a backup's, which is first verified and migrated as a copy.
 * Returns where the replaced data was saved, if there was any.
 */
export async function restoreBackup(
  path: string,
  place: Place,
  backupDir: string,
): Promise<string | undefined> {
  if (await isBeingServed(place)) throw new Error('a server is using the database. Stop it first');
  const staged = join(place.dataDir, 'restoring.db');
  const kept = backupFileIn(backupDir, 'before-restore');
  await mkdir(place.dataDir, { recursive: true, mode: 0o700 });
  await removeSqliteFile(staged);
  try {
    await copyFile(path, staged);
    const copy = await open(staged, 'r');
    await copy.chmod(0o600);
    await copy.sync().finally(() => copy.close());
    verifyBackup(staged);
    await using(connectFile(staged), (db) => migrate(db, 'sqlite'));
    const hadData = place.databaseUrl
      ? await fillPostgres(staged, place, kept)
      : await swapFile(staged, sqliteFileOf(place), kept);
    return hadData ? kept : undefined;
  } finally {
    await removeSqliteFile(staged);
  }
}

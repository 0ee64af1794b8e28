import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { CamelCasePlugin, type Dialect, Kysely } from 'kysely';
import { migrate } from './migrate.ts';
import { postgresDialect } from './postgres.ts';
import type { Db } from './schema.ts';
import { sqliteDialect } from './sqlite.ts';

/** Where an installation's data is: in PostgreSQL if there is an address, else in SQLite. */
export interface Place {
  dataDir: string;
  databaseUrl?: string;
}

export const sqliteFileOf = ({ dataDir }: Place): string => join(dataDir, 'porchlight.db');

const connect = (dialect: Dialect): Db =>
  new Kysely({ dialect, plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })] });

export const connectFile = (path: string): Db => connect(sqliteDialect(path));

/** Connects, and leaves the schema as it is. */
export function connectPlace(place: Place): Db {
  if (place.databaseUrl) return connect(postgresDialect(place.databaseUrl));
  mkdirSync(place.dataDir, { recursive: true, mode: 0o700 });
  return connectFile(sqliteFileOf(place));
}

/** Runs `work`, and closes the connection whatever happens. */
export async function using<T>(db: Db, work: (db: Db) => Promise<T>): Promise<T> {
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

/** Connects, and brings the schema up to date. `beforeUpgrade` runs first if there is data to migrate. */
export async function openDatabase(
  place: Place,
  beforeUpgrade?: () => Promise<unknown>,
): Promise<Db> {
  const db = connectPlace(place);
  try {
    await migrate(db, place.databaseUrl ? 'postgres' : 'sqlite', { beforeUpgrade });
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

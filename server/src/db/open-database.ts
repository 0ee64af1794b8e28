import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { CamelCasePlugin, Kysely, PostgresDialect, SqliteAdapter, SqliteDialect } from 'kysely';
import pg from 'pg';
import { migrate } from './migrate.ts';
import type { Db } from './schema.ts';

/** SQLite rolls schema changes back, though Kysely assumes not. So no migration is half applied. */
class TransactionalSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class TransactionalSqliteDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalSqliteAdapter();
  }
}

function sqlite(dataDir: string): SqliteDialect {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const database = new Sqlite(join(dataDir, 'porchlight.db'));
  database.pragma('journal_mode = WAL');
  // WAL's usual NORMAL can lose acknowledged writes in a power cut.
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  // SQLite's own knows only ASCII.
  database.function('lower', { deterministic: true }, (text) =>
    typeof text === 'string' ? text.toLowerCase() : text,
  );
  return new TransactionalSqliteDialect({ database });
}

function postgres(connectionString: string): PostgresDialect {
  // Counts arrive as 64-bit integers, which `pg` would hand over as strings.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 10_000 });
  // An idle connection that drops is replaced on the next query. Unheard, it would end the process.
  pool.on('error', () => {});
  return new PostgresDialect({ pool });
}

/** Connects, and brings the schema up to date. */
export async function openDatabase(place: { dataDir: string; databaseUrl?: string }): Promise<Db> {
  const db: Db = new Kysely({
    dialect: place.databaseUrl ? postgres(place.databaseUrl) : sqlite(place.dataDir),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
  try {
    await migrate(db, place.databaseUrl ? 'postgres' : 'sqlite');
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

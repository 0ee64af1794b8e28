import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
} from 'kysely';
import { LRUCache } from 'lru-cache';

/** SQLite rolls schema changes back, though Kysely assumes not. So no migration is half applied. */
class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Driver extends SqliteDriver {
  constructor(private readonly file: Sqlite.Database) {
    const statements = new LRUCache<string, Sqlite.Statement>({
      maxSize: 1_000_000,
      sizeCalculation: (_, text) => text.length,
    });
    function prepare(text: string) {
      const statement = statements.get(text) ?? file.prepare(text);
      statements.set(text, statement);
      return statement;
    }
    super({ database: { prepare, close: () => file.close() } });
  }

  /** A transaction that began by reading could not wait for another process's write, and would fail. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  /** A full disk rolls back by itself, and a second rollback's error would hide that cause. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.file.inTransaction) await super.rollbackTransaction(connection);
  }
}

export function sqliteDialect(path: string): SqliteDialect {
  const database = new Sqlite(path);
  try {
    database.pragma('journal_mode = WAL');
  } catch (error) {
    database.close();
    throw error;
  }
  // WAL's usual NORMAL can lose acknowledged writes in a power cut.
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  // Or an erased conversation would linger in the file's free pages.
  database.pragma('secure_delete = ON');
  // SQLite's own knows only ASCII.
  database.function('lower', { deterministic: true }, (text) =>
    typeof text === 'string' ? text.toLowerCase() : text,
  );
  return Object.assign(new SqliteDialect({ database }), {
    createAdapter: () => new Adapter(),
    createDriver: () => new Driver(database),
  });
}

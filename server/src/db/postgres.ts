import { PostgresDialect } from 'kysely';
import pg from 'pg';

export function postgresDialect(connectionString: string): PostgresDialect {
  // Counts arrive as 64-bit integers, which `pg` would hand over as strings.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
  });
  // A connection that drops fails its query and is replaced. Unheard, it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}

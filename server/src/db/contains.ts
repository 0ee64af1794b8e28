import { type RawBuilder, sql } from 'kysely';

/** Whether a column holds this text, in any letter case. `%` and `_` in it are just characters. */
export function contains(column: string, text: string): RawBuilder<boolean> {
  const pattern = `%${text.toLowerCase().replace(/[!%_]/g, '!$&')}%`;
  return sql`lower(${sql.ref(column)}) like ${pattern} escape '!'`;
}

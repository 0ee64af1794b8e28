import { type RawBuilder, sql } from 'kysely';

/** `%` and `_` in the text are just characters. */
const patternOf = (text: string) => `%${text.replace(/[!%_]/g, '!$&')}%`;

/** Whether a column holds this text, letter for letter. */
export function holds(column: string, text: string): RawBuilder<boolean> {
  return sql`${sql.ref(column)} like ${patternOf(text)} escape '!'`;
}

/** Whether a column holds this text, in any letter case. */
export function contains(column: string, text: string): RawBuilder<boolean> {
  return sql`lower(${sql.ref(column)}) like ${patternOf(text.toLowerCase())} escape '!'`;
}

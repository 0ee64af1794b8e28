import { stringify } from 'csv-stringify/sync';
import type { Db } from '../../db/schema.ts';
import { exchanges } from './activity.ts';
import type { Period } from './period.ts';

const MAX_ROWS = 100_000;
const COLUMNS = ['time', 'property', 'language', 'topic', 'question', 'outcome', 'helpful'];

/** One row for each guest's message. A cell that a spreadsheet would run starts with an apostrophe. */
export async function exportQuestions(db: Db, { properties, start }: Period): Promise<Buffer> {
  const rows = await exchanges(db)
    .select(['name as property', 'asked.content as question'])
    .select(['asked.language', 'asked.topic', 'reply.helpful'])
    .where('threads.propertyId', 'in', properties)
    .where('startedAt', 'is not', null)
    .where('lastMessageAt', '>=', start)
    .where('asked.createdAt', '>=', start)
    .orderBy('asked.createdAt', 'desc')
    .limit(MAX_ROWS)
    .execute();
  return Buffer.from(
    stringify(rows, {
      columns: COLUMNS,
      header: true,
      bom: true,
      escape_formulas: true,
      // Where the list separator is a semicolon, an unquoted one would start a new cell.
      quoted_string: true,
      record_delimiter: 'windows',
    }),
  );
}

import { fold } from '@porchlight/shared/rules/fold';
import { sql } from 'kysely';
import type { Db } from '../../db/schema.ts';

// What guests and hosts wrote, folded, newest first. Searching reads one row a thread, not one a message.

const KEPT_CHARACTERS = 20_000;

export async function addSearchText(db: Db, threadId: string, folded: string): Promise<void> {
  const text = folded.slice(0, KEPT_CHARACTERS);
  const joined = sql<string>`substr(excluded.text || ' ' || search_texts.text, 1, ${sql.lit(KEPT_CHARACTERS)})`;
  await db
    .insertInto('searchTexts')
    .values({ threadId, text })
    .onConflict((conflict) => conflict.column('threadId').doUpdateSet({ text: joined }))
    .execute();
}

/** For a thread that has lost messages, whose words must go too. */
export async function rebuildSearchText(tx: Db, threadId: string): Promise<void> {
  await tx.deleteFrom('searchTexts').where('threadId', '=', threadId).execute();
  const written = await tx
    .selectFrom('messages')
    .select('content')
    .where('threadId', '=', threadId)
    .where('replyTo', 'is', null)
    .orderBy('position', 'desc')
    .execute();
  await addSearchText(tx, threadId, fold(written.map(({ content }) => content).join(' ')));
}

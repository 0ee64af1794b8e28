import type { Reply } from '@porchlight/shared/contract';
import type { Db, Row } from '../../db/schema.ts';
import { notFound } from '../../http/api-error.ts';
import { PAGE_SIZE } from '../chat/history.ts';
import { presentToHost } from '../chat/present-message.ts';
import { listRequests } from '../requests/list-requests.ts';
import { describeThreads, threadsOf } from './list-threads.ts';

/** A guest's thread, if this user owns or manages its property. */
export function managedThread(db: Db, userId: string, id: string): Promise<Row<'threads'>> {
  return threadsOf(db, userId)
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('conversation'));
}

export async function showThread(
  db: Db,
  userId: string,
  thread: Row<'threads'>,
  pages: number,
): Promise<Reply<'GET /api/inbox/:id'>> {
  const [summary] = await describeThreads(db, userId, [thread.id]);
  if (!summary) throw notFound('conversation');
  const size = pages * PAGE_SIZE;
  const rows = await db
    .selectFrom('messages')
    .selectAll()
    .where('threadId', '=', thread.id)
    .orderBy('position', 'desc')
    .limit(size + 1)
    .execute();
  return {
    ...summary,
    email: thread.email,
    position: rows[0]?.position ?? thread.messageCount,
    messages: rows.slice(0, size).reverse().map(presentToHost),
    hasMore: rows.length > size,
    requests: await listRequests(db, userId, thread.id),
  };
}

export async function markRead(
  db: Db,
  userId: string,
  threadId: string,
  position: number,
): Promise<void> {
  await db
    .insertInto('threadReads')
    .values({ threadId, userId, position })
    .onConflict((conflict) =>
      conflict
        .columns(['threadId', 'userId'])
        .doUpdateSet({ position })
        .where('threadReads.position', '<', position),
    )
    .execute();
}

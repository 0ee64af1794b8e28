import type { HistoryPage } from '@porchlight/shared/contract';
import { VISIBILITIES } from '@porchlight/shared/rules/visibility';
import type { Db } from '../../db/schema.ts';
import { mayLeave } from '../knowledge/gate.ts';
import { bringUpToDate } from './bring-up-to-date.ts';
import type { Conversation } from './conversations.ts';

export const PAGE_SIZE = 30;

export const messagesOf = (db: Db, threadId: string) =>
  db.selectFrom('messages').selectAll().where('threadId', '=', threadId);

/** The gate's answers as a query, so that the messages which it holds back leave no gap in a page. */
export function visibleMessages(db: Db, conversation: Conversation) {
  const ownStay = conversation.stay?.id ?? null;
  const shownFrom = (stayId: string | null) =>
    VISIBILITIES.filter((visibility) => mayLeave({ visibility, stayId }, conversation, 'history'));
  return messagesOf(db, conversation.thread.id)
    .where('visibility', 'in', shownFrom(ownStay))
    .where((eb) =>
      eb('visibility', 'in', shownFrom('another')).or('stayId', ownStay ? '=' : 'is', ownStay),
    );
}

/** Of these messages, `size` that end `skip` before the newest, oldest first. */
export async function pageOf(messages: ReturnType<typeof messagesOf>, size: number, skip = 0) {
  const rows = await messages
    .orderBy('position', 'desc')
    .limit(size + 1)
    .offset(skip)
    .execute();
  return { rows: rows.slice(0, size).reverse(), hasMore: rows.length > size };
}

export async function readHistory(
  db: Db,
  reader: Conversation,
  page: number,
): Promise<HistoryPage> {
  const skip = (page - 1) * PAGE_SIZE;
  const { rows, hasMore } = await pageOf(visibleMessages(db, reader), PAGE_SIZE, skip);
  return { messages: await bringUpToDate(db, reader, rows), hasMore };
}

/** The end of the thread, oldest first. */
export async function recentMessages(db: Db, conversation: Conversation) {
  return (await pageOf(visibleMessages(db, conversation), PAGE_SIZE)).rows;
}

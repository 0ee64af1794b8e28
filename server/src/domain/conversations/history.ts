import type { HistoryPage } from '@porchlight/shared/contract';
import { VISIBILITIES } from '@porchlight/shared/rules/visibility';
import type { Db } from '../../db/schema.ts';
import { mayLeave } from '../knowledge/gate.ts';
import { bringUpToDate } from './bring-up-to-date.ts';
import type { Conversation } from './conversations.ts';

export const PAGE_SIZE = 30;

export const messagesOf = (db: Db, ...threadIds: string[]) =>
  db.selectFrom('messages').selectAll().where('threadId', 'in', threadIds);

/** The gate's answers as a query, so that the messages which it holds back leave no gap in a page. */
export function visibleMessages(db: Db, conversation: Conversation) {
  const ownStay = conversation.stay?.id ?? null;
  const shownFrom = (stayId: string | null) =>
    VISIBILITIES.filter((visibility) => mayLeave({ visibility, stayId }, conversation, 'history'));
  return messagesOf(db, ...conversation.threads.map(({ id }) => id))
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
  // Positions order one thread, and say nothing between two.
  const inOrder = visibleMessages(db, reader).$if(reader.threads.length > 1, (all) =>
    all.orderBy('id', 'desc'),
  );
  const { rows, hasMore } = await pageOf(inOrder, PAGE_SIZE, skip);
  return { messages: await bringUpToDate(db, reader, rows), hasMore };
}

/** The end of the thread, oldest first. Timed messages are no part of what is being talked about. */
export async function recentMessages(db: Db, conversation: Conversation) {
  const said = visibleMessages(db, { ...conversation, threads: [conversation.thread] });
  return (await pageOf(said.where('author', '!=', 'timer'), PAGE_SIZE)).rows;
}

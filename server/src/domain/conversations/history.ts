import type { HistoryPage } from '@porchlight/shared/contract';
import { VISIBILITIES } from '@porchlight/shared/rules/visibility';
import type { Db } from '../../db/schema.ts';
import { mayLeave } from '../knowledge/gate.ts';
import type { Conversation } from './conversations.ts';
import { presentToGuest } from './present-message.ts';

export const PAGE_SIZE = 30;

/** The gate's answers as a query, so that the messages which it holds back leave no gap in a page. */
export function visibleMessages(db: Db, conversation: Conversation) {
  const ownStay = conversation.stay?.id ?? null;
  const shownFrom = (stayId: string | null) =>
    VISIBILITIES.filter((visibility) => mayLeave({ visibility, stayId }, conversation, 'history'));
  return db
    .selectFrom('messages')
    .selectAll()
    .where('threadId', '=', conversation.thread.id)
    .where('visibility', 'in', shownFrom(ownStay))
    .where((eb) =>
      eb('visibility', 'in', shownFrom('another')).or('stayId', ownStay ? '=' : 'is', ownStay),
    );
}

export async function readHistory(
  db: Db,
  conversation: Conversation,
  page: number,
): Promise<HistoryPage> {
  const rows = await visibleMessages(db, conversation)
    .orderBy('position', 'desc')
    .limit(PAGE_SIZE + 1)
    .offset((page - 1) * PAGE_SIZE)
    .execute();
  return {
    messages: rows.slice(0, PAGE_SIZE).reverse().map(presentToGuest),
    hasMore: rows.length > PAGE_SIZE,
  };
}

/** The guest's last messages, oldest first. */
export async function recentQuestions(db: Db, conversation: Conversation): Promise<string[]> {
  const rows = await visibleMessages(db, conversation)
    .where('author', '=', 'guest')
    .orderBy('position', 'desc')
    .limit(2)
    .execute();
  return rows.reverse().map((row) => row.content);
}

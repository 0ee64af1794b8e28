import type { HistoryPage, RunResult } from '@porchlight/shared/contract';
import { maySee, VISIBILITIES } from '@porchlight/shared/rules/visibility';
import type { Db, Row } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { notFound } from '../../http/api-error.ts';
import type { Conversation } from './conversations.ts';
import { presentToGuest } from './present-message.ts';

export const PAGE_SIZE = 30;

/** A reply is shown only while its reader is still cleared for the knowledge in it, in the same stay. */
function visibleMessages(db: Db, { threadId, clearance, stay }: Conversation) {
  const levels = VISIBILITIES.filter((level) => maySee(clearance, level));
  return db
    .selectFrom('messages')
    .selectAll()
    .where('threadId', '=', threadId)
    .where('visibility', 'in', levels)
    .where((eb) =>
      eb('visibility', '!=', 'stay').or('stayId', stay ? '=' : 'is', stay?.id ?? null),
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

export function presentRun(question: Row<'messages'>, reply: Row<'messages'>): RunResult {
  const shown = presentToGuest(reply);
  const isTour = reply.outcome === 'tour';
  const keywords: string[] = JSON.parse(reply.tourKeywords ?? '[]');
  return {
    run_id: question.id,
    thread_id: question.threadId,
    status: reply.pendingUntil && reply.pendingUntil > now() ? 'in_progress' : 'completed',
    response: reply.content,
    outcome: reply.outcome ?? 'unknown',
    sources: shown.sources ?? [],
    tour_request: isTour,
    tour_keywords: keywords,
    tools: isTour ? [{ type: 'tour', data: { keywords } }] : [],
    messages: [presentToGuest(question), shown],
  };
}

export async function readRun(
  db: Db,
  conversation: Conversation,
  runId: string,
): Promise<RunResult> {
  const [question, reply] = await visibleMessages(db, conversation)
    .where((eb) => eb.or({ id: runId, replyTo: runId }))
    .orderBy('position')
    .execute();
  if (!question || !reply) throw notFound('run');
  return presentRun(question, reply);
}

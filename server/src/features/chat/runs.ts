import type { RunResult } from '@porchlight/shared/contract';
import { fromJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { notFound } from '../../domain/base/errors.ts';
import { bringUpToDate } from '../../domain/conversations/bring-up-to-date.ts';
import type { Conversation } from '../../domain/conversations/conversations.ts';
import { visibleMessages } from '../../domain/conversations/history.ts';
import { presentToGuest } from '../../domain/conversations/present-message.ts';

export function presentRun(
  question: Row<'messages'>,
  reply: Row<'messages'>,
  shown = presentToGuest(reply),
): RunResult {
  const isTour = reply.outcome === 'tour';
  const keywords = fromJson(reply.tourKeywords) ?? [];
  return {
    run_id: question.id,
    thread_id: question.threadId,
    status: reply.pendingUntil && reply.pendingUntil > now() ? 'in_progress' : 'completed',
    response: shown.content,
    outcome: reply.outcome ?? 'unknown',
    escalated: reply.alert !== null,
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
  const [shown] = await bringUpToDate(db, conversation, [reply]);
  return presentRun(question, reply, shown);
}

/** The run of a message that its client has sent before. */
export async function readRepeatedRun(
  db: Db,
  chat: Conversation,
  clientId: string,
): Promise<RunResult> {
  const first = visibleMessages(db, chat).where('clientMessageId', '=', clientId);
  return readRun(db, chat, (await first.executeTakeFirstOrThrow()).id);
}

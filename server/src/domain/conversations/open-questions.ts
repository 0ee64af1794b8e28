import type { Db, Row } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { notFound } from '../base/errors.ts';
import { type Actor, type PropertyIds, propertyIdsFor } from '../properties/permissions.ts';
import type { Conversation } from './conversations.ts';

export async function noteQuestion(
  db: Db,
  propertyId: string,
  messageId: string,
  reason: Row<'hostQuestions'>['reason'],
): Promise<void> {
  await db
    .insertInto('hostQuestions')
    .values({ messageId, propertyId, reason, createdAt: now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The questions that an FAQ could answer. Complaints and emergencies are for a person each time. */
export function openQuestions(db: Db, actor: Actor) {
  return db
    .selectFrom('hostQuestions')
    .where('hostQuestions.propertyId', 'in', propertyIdsFor(db, actor, 'inbox:read'))
    .where('reason', 'in', ['unknown', 'unhelpful'])
    .where('resolvedAt', 'is', null);
}

/** Takes questions at these properties off the queue, and returns those that were still on it. */
export async function closeQuestions(
  tx: Tx,
  propertyIds: PropertyIds,
  messageIds: string[],
): Promise<string[]> {
  const closed = await tx
    .updateTable('hostQuestions')
    .set({ resolvedAt: now() })
    .where('propertyId', 'in', propertyIds)
    .where('messageId', 'in', ['', ...messageIds])
    .where('resolvedAt', 'is', null)
    .returning(['messageId', 'propertyId'])
    .execute();
  for (const { propertyId } of closed) tx.record({ type: 'inbox.updated', propertyId });
  return closed.map(({ messageId }) => messageId);
}

/** A thumbs-down puts the question before the host. It changes no knowledge. */
export async function rateAnswer(
  tx: Tx,
  { thread, threads, preview }: Conversation,
  id: string,
  helpful: boolean,
): Promise<void> {
  const { replyTo } = await tx
    .updateTable('messages')
    .set({ helpful: helpful ? 1 : 0 })
    .where((eb) => eb.and({ id, outcome: 'answer' }))
    .where(
      'threadId',
      'in',
      threads.map((it) => it.id),
    )
    .returning('replyTo')
    .executeTakeFirstOrThrow(() => notFound('answer'));
  tx.record({ type: 'thread.updated', thread });
  if (preview || !replyTo) return;
  if (helpful)
    await tx
      .deleteFrom('hostQuestions')
      .where((eb) => eb.and({ messageId: replyTo, reason: 'unhelpful' }))
      .execute();
  else await noteQuestion(tx, thread.propertyId, replyTo, 'unhelpful');
}

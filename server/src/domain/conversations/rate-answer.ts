import type { Tx } from '../base/changes.ts';
import { notFound } from '../base/errors.ts';
import type { Conversation } from './conversations.ts';
import { noteQuestion } from './open-questions.ts';

/** A thumbs-down puts the question before the host. It changes no knowledge. */
export async function rateAnswer(
  tx: Tx,
  { threadId, property, preview }: Conversation,
  id: string,
  helpful: boolean,
): Promise<void> {
  const { replyTo } = await tx
    .updateTable('messages')
    .set({ helpful: helpful ? 1 : 0 })
    .where((eb) => eb.and({ id, threadId, outcome: 'answer' }))
    .returning('replyTo')
    .executeTakeFirstOrThrow(() => notFound('answer'));
  tx.record({ type: 'thread.updated', thread: { id: threadId, propertyId: property.id } });
  if (preview || !replyTo) return;
  if (helpful) await tx.deleteFrom('hostQuestions').where('messageId', '=', replyTo).execute();
  else await noteQuestion(tx, property.id, replyTo, 'unhelpful');
}

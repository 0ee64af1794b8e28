import type { Db } from '../../db/schema.ts';
import { notFound } from '../../http/api-error.ts';
import { noteQuestion } from '../learning/open-questions.ts';
import type { Conversation } from './conversations.ts';

/** A thumbs-down puts the question before the host. It changes no knowledge. */
export function rateAnswer(
  db: Db,
  { threadId, property, preview }: Conversation,
  id: string,
  helpful: boolean,
): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const { replyTo } = await tx
      .updateTable('messages')
      .set({ helpful: helpful ? 1 : 0 })
      .where((eb) => eb.and({ id, threadId, outcome: 'answer' }))
      .returning('replyTo')
      .executeTakeFirstOrThrow(() => notFound('answer'));
    if (preview || !replyTo) return;
    if (helpful) await tx.deleteFrom('hostQuestions').where('messageId', '=', replyTo).execute();
    else await noteQuestion(tx, property.id, replyTo, 'unhelpful');
  });
}

import type { Language } from '@porchlight/shared/i18n/languages';
import { tourKeywords } from '../../assistant/text/tour-keywords.ts';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import { notFound } from '../../http/api-error.ts';
import type { ComposedReply } from './compose-reply.ts';
import type { Conversation } from './conversations.ts';

interface Asked {
  message: string;
  language: Language;
  clientMessageId?: string;
}

export const replyColumns = ({ sources, ...reply }: ComposedReply) => ({
  ...reply,
  sources: JSON.stringify(sources),
});

/** Stores a question with its reply in one transaction, so a crash never leaves a run half done. */
export function storeExchange(
  db: Db,
  { threadId, property, preview }: Conversation,
  asked: Asked,
  composed: ComposedReply,
  pendingUntil: string | null,
): Promise<Record<'question' | 'reply', Row<'messages'>>> {
  return db.transaction().execute(async (tx) => {
    const createdAt = now();
    const { messageCount } = await tx
      .updateTable('threads')
      .set((eb) => ({ messageCount: eb('messageCount', '+', 2), lastMessageAt: createdAt }))
      .where('id', '=', threadId)
      .returning('messageCount')
      .executeTakeFirstOrThrow(() => notFound('thread'));

    const question: Row<'messages'> = {
      id: newId(),
      threadId,
      position: messageCount - 1,
      author: 'guest',
      content: asked.message,
      language: asked.language,
      replyTo: null,
      clientMessageId: asked.clientMessageId ?? null,
      outcome: null,
      sources: null,
      tourKeywords: null,
      confidence: null,
      original: null,
      note: null,
      pendingUntil: null,
      visibility: 'public',
      preview: preview ? 1 : 0,
      createdAt,
    };
    const reply: Row<'messages'> = {
      ...question,
      ...replyColumns(composed),
      id: newId(),
      position: messageCount,
      author: 'assistant',
      replyTo: question.id,
      clientMessageId: null,
      tourKeywords:
        composed.outcome === 'tour' ? JSON.stringify(tourKeywords(asked.message)) : null,
      pendingUntil,
    };
    await tx.insertInto('messages').values([question, reply]).execute();

    const reason = composed.outcome;
    if (!preview && (reason === 'unknown' || reason === 'host' || reason === 'emergency')) {
      await tx
        .insertInto('hostQuestions')
        .values({ messageId: question.id, propertyId: property.id, reason, createdAt })
        .execute();
    }
    return { question, reply };
  });
}

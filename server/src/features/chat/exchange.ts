import type { Faq, Parsed, RunResult } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { detectLanguage } from '../../assistant/language.ts';
import { tourKeywords } from '../../assistant/text/tour-keywords.ts';
import type { Verdict } from '../../assistant/verdict.ts';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import { isUniqueViolation } from '../../db/unique-violation.ts';
import { notFound } from '../../http/api-error.ts';
import type { Context } from '../context.ts';
import { type ComposedReply, composeReply } from './compose-reply.ts';
import type { Conversation } from './conversations.ts';
import { presentRun, readRun, recentQuestions } from './history.ts';

type Question = Parsed<'POST /ai/chat', 'body'>;

async function judge(
  { db, library }: Context,
  conversation: Conversation,
  { message, faqId, askHost }: Question,
): Promise<Verdict<Faq>> {
  if (askHost) return { outcome: 'host' };
  const assistant = await library.assistantFor(conversation.property, conversation.clearance);
  const tapped = assistant.entries.find((faq) => faq._id === faqId);
  if (tapped) return { outcome: 'answer', entries: [tapped], confidence: 1 };
  return assistant.consider(message, await recentQuestions(db, conversation));
}

/** Stores a question with its reply in one transaction, so a crash never leaves a run half done. */
function store(
  db: Db,
  { threadId, property, preview }: Conversation,
  asked: Question & { language: Language },
  composed: ComposedReply,
): Promise<RunResult> {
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
      visibility: 'public',
      preview: preview ? 1 : 0,
      createdAt,
    };
    const reply: Row<'messages'> = {
      ...question,
      ...composed,
      id: newId(),
      position: messageCount,
      author: 'assistant',
      replyTo: question.id,
      clientMessageId: null,
      sources: JSON.stringify(composed.sources),
      tourKeywords:
        composed.outcome === 'tour' ? JSON.stringify(tourKeywords(asked.message)) : null,
    };
    await tx.insertInto('messages').values([question, reply]).execute();

    const reason = composed.outcome;
    if (!preview && (reason === 'unknown' || reason === 'host' || reason === 'emergency')) {
      await tx
        .insertInto('hostQuestions')
        .values({ messageId: question.id, propertyId: property.id, reason, createdAt })
        .execute();
    }
    return presentRun(question, reply);
  });
}

/** Answers a message and stores both sides. A repeated `clientMessageId` returns its first run. */
export async function exchange(
  context: Context,
  conversation: Conversation,
  question: Question,
): Promise<RunResult> {
  const { db } = context;
  const language = detectLanguage(
    question.message,
    question.language ?? conversation.property.language,
  );
  const verdict = await judge(context, conversation, question);
  try {
    return await store(
      db,
      conversation,
      { ...question, language },
      composeReply(verdict, conversation, language),
    );
  } catch (error) {
    if (!question.clientMessageId || !isUniqueViolation(error)) throw error;
    const first = await db
      .selectFrom('messages')
      .select('id')
      .where('threadId', '=', conversation.threadId)
      .where('clientMessageId', '=', question.clientMessageId)
      .executeTakeFirstOrThrow();
    return readRun(db, conversation, first.id);
  }
}

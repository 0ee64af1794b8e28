import type { Language } from '@porchlight/shared/i18n/languages';
import { topicOf } from '../../assistant/grouping.ts';
import { tourKeywords } from '../../assistant/text/tour-keywords.ts';
import type { Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { escalate } from '../alerts/escalate.ts';
import type { Context } from '../context.ts';
import { queueTranslation } from '../inbox/translate-message.ts';
import { noteQuestion } from '../learning/open-questions.ts';
import { appendMessages } from './append-messages.ts';
import type { ComposedReply } from './compose-reply.ts';
import type { Conversation } from './conversations.ts';

const NO_SUBJECT = ['greeting', 'thanks-and-goodbye', 'off-topic'];

interface Asked {
  message: string;
  language: Language;
  clientMessageId?: string;
  askHost?: boolean;
}

export const replyColumns = ({ sources, offer, attachments, ...reply }: ComposedReply) => ({
  ...reply,
  sources: JSON.stringify(sources),
  offer: offer ? JSON.stringify(offer) : null,
  attachments: Object.values(attachments).some(Boolean) ? JSON.stringify(attachments) : null,
});

/** Stores a question, its reply and its alerts in one transaction, so a crash leaves all or none. */
export function storeExchange(
  context: Context,
  { threadId, property, preview, stay }: Conversation,
  { message, language, clientMessageId, askHost }: Asked,
  composed: ComposedReply,
  pendingUntil: string | null,
): Promise<Record<'question' | 'reply', Row<'messages'>>> {
  const { db, llm } = context;
  const { outcome } = composed;
  const id = newId();
  const subject = preview || askHost ? null : topicOf(message);
  const topic = NO_SUBJECT.includes(subject ?? '') ? null : subject;
  const keywords = outcome === 'tour' ? JSON.stringify(tourKeywords(message)) : null;

  return db.transaction().execute(async (tx) => {
    const { thread, messages } = await appendMessages(tx, threadId, [
      { id, author: 'guest', content: message, language, clientMessageId, topic },
      {
        ...replyColumns(composed),
        replyTo: id,
        stayId: stay?.id,
        tourKeywords: keywords,
        pendingUntil,
      },
    ]);
    const [question, reply] = messages;
    if (!preview && (outcome === 'unknown' || outcome === 'host' || outcome === 'emergency')) {
      // A guest who passes over the suggestions has found a gap in the FAQs too.
      await noteQuestion(tx, property.id, id, askHost ? 'unknown' : outcome);
      await escalate(context, tx, thread, outcome === 'emergency' ? outcome : 'question', id);
      if (llm) await queueTranslation(tx, question, property.language);
    }
    return { question, reply };
  });
}

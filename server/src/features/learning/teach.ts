import type { Parsed } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import type { Db, Row } from '../../db/schema.ts';
import { ApiError, notFound } from '../../http/api-error.ts';
import { findConversation } from '../chat/conversations.ts';
import type { Context } from '../context.ts';
import { addFaq } from '../faqs/add-faq.ts';
import { reviseFaqs } from '../faqs/faq-store.ts';
import { findGuest } from '../guests/guests.ts';
import { storeHostReply } from '../inbox/host-reply.ts';
import { settleIfDone } from '../inbox/settle.ts';
import { faqsFor } from '../knowledge/audience.ts';
import { signalThread } from '../live/signals.ts';
import { managedProperty, propertyIdsOf } from '../properties/permissions.ts';
import { closeQuestions } from './open-questions.ts';

/** The threads of these questions in which no person has written since. */
function stillWaiting(db: Db, questionIds: string[]) {
  return db
    .selectFrom('messages as question')
    .innerJoin('threads', 'threads.id', 'question.threadId')
    .select(['threads.id', 'threads.propertyId', 'guestId'])
    .distinct()
    .where('question.id', 'in', ['', ...questionIds])
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('messages')
            .select('id')
            .whereRef('threadId', '=', 'threads.id')
            .whereRef('position', '>', 'question.position')
            .where('author', '=', 'host'),
        ),
      ),
    )
    .orderBy('threads.id')
    .execute();
}

/** Returns how many guests were sent the answer. */
export async function answerQuestions(
  context: Context,
  user: Row<'users'>,
  { questionIds, propertyIds, tellGuests, ...faq }: Parsed<'POST /api/learning/answer', 'body'>,
): Promise<number> {
  const told = await context.db.transaction().execute(async (tx) => {
    await addFaq(tx, user, propertyIds, faq);
    const closed = await closeQuestions(tx, propertyIds, questionIds);
    const threads = [];
    for (const thread of tellGuests ? await stillWaiting(tx, closed) : []) {
      const guest = await findGuest(tx, 'guests.id', thread.guestId ?? '');
      if (!guest) continue;
      const conversation = await findConversation(tx, guest, thread.id);
      const [shown] = faqsFor(
        [{ ...faq, _id: '', translations: {}, photoIds: [] }],
        conversation.property,
        conversation,
      );
      if (!shown) continue;
      const replied = await storeHostReply(context, tx, user, thread.id, {
        content: `${shown.question}\n${shown.answer}`,
        visibility: shown.visibility,
        stayId: guest.stay?.id,
      });
      // The host has not looked at the thread, which may hold an emergency too.
      await settleIfDone(tx, replied, closed);
      threads.push(thread);
    }
    return threads;
  });
  for (const thread of told) await signalThread(context, thread);
  return told.length;
}

export async function attachPhrasings(
  db: Db,
  editor: Row<'users'>,
  { questionIds, propertyId, faqId, phrasings }: Parsed<'POST /api/learning/attach', 'body'>,
): Promise<void> {
  await managedProperty(db, editor.id, propertyId);
  await db.transaction().execute(async (tx) => {
    await reviseFaqs(tx, { propertyId, editor }, (faqs) => {
      const faq = faqs.find(({ _id }) => _id === faqId);
      if (!faq) throw notFound('FAQ');
      const all = [...new Set([...faq.phrasings, ...phrasings])];
      if (all.length > LIMITS.phrasings) {
        throw new ApiError(
          'TOO_MANY_PHRASINGS',
          `An FAQ has at most ${LIMITS.phrasings} phrasings.`,
        );
      }
      return faqs.map((other) => (other === faq ? { ...faq, phrasings: all } : other));
    });
    await closeQuestions(tx, propertyIdsOf(tx, editor.id), questionIds);
  });
}

import type { FaqInput, Parsed } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { DEFAULT_VISIBILITY } from '@porchlight/shared/rules/visibility';
import type { Db } from '../../db/schema.ts';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { AppError, notFound } from '../../domain/base/errors.ts';
import { findConversation } from '../../domain/conversations/conversations.ts';
import { closeQuestions } from '../../domain/conversations/open-questions.ts';
import { postMessage } from '../../domain/conversations/post-message.ts';
import { isUnanswered } from '../../domain/conversations/thread-state.ts';
import { faqsFor, withDoorCode } from '../../domain/knowledge/entries.ts';
import { reviseFaqs } from '../../domain/knowledge/faq-store.ts';
import { codesAt, safeVisibility } from '../../domain/knowledge/secrets.ts';
import { saveSharedFaq } from '../../domain/knowledge/shared-faqs.ts';
import { assertOwnGroups, homesIn } from '../../domain/properties/groups.ts';
import {
  authorize,
  can,
  propertiesFor,
  propertyIdsFor,
} from '../../domain/properties/permissions.ts';
import { findGuest } from '../../domain/stays/guests.ts';

/** The threads of these questions in which no person has written since. */
function stillWaiting(db: Db, questionIds: string[]) {
  return db
    .selectFrom('messages')
    .innerJoin('threads', 'threads.id', 'messages.threadId')
    .select(['threads.id', 'guestId'])
    .distinct()
    .where('messages.id', 'in', ['', ...questionIds])
    .where(isUnanswered())
    .orderBy('threads.id')
    .execute();
}

/** Returns how many guests were sent the answer. */
export async function answerQuestions(
  tx: Tx,
  editor: SignedInUser,
  {
    questionIds,
    propertyIds: named,
    groupIds = [],
    tellGuests,
    ...sent
  }: Parsed<'POST /api/learning/answer', 'body'>,
): Promise<number> {
  await assertOwnGroups(tx, editor.id, groupIds);
  const propertyIds = [...named, ...(await homesIn(tx, groupIds))];
  const codes = await codesAt(tx, ...(await propertiesFor(tx, editor, 'inbox:write', propertyIds)));
  const visibility = sent.visibility ?? safeVisibility(sent, codes, DEFAULT_VISIBILITY);
  const faq = { ...sent, visibility };
  await addFaq(tx, editor, { propertyIds, groupIds }, faq);
  for (const id of propertyIds) await authorize(tx, editor, 'inbox:write', id);
  const answered = await closeQuestions(tx, propertyIds, questionIds);
  let told = 0;
  for (const thread of tellGuests ? await stillWaiting(tx, answered) : []) {
    const guest = await findGuest(tx, thread.guestId);
    if (!guest) continue;
    const entry = { ...faq, _id: '', translations: {}, photoIds: [] };
    const conversation = await findConversation(tx, guest, thread.id);
    const [shown] = faqsFor([entry], conversation, 'chat').map((it) =>
      withDoorCode(it, conversation),
    );
    if (!shown) continue;
    await postMessage(tx, thread.id, {
      author: 'host',
      sender: editor.user,
      text: `${shown.question}\n${shown.answer}`,
      origin: { via: 'learning', answered },
      visibility: shown.visibility,
    });
    told++;
  }
  return told;
}

export async function attachPhrasings(
  tx: Tx,
  editor: SignedInUser,
  { questionIds, propertyId, faqId, phrasings }: Parsed<'POST /api/learning/attach', 'body'>,
): Promise<void> {
  await authorize(tx, editor, 'knowledge:write', propertyId);
  await reviseFaqs(tx, { propertyId, editor: editor.user }, (faqs) => {
    const faq = faqs.find(({ _id }) => _id === faqId);
    if (!faq) throw notFound('FAQ');
    const all = [...new Set([...faq.phrasings, ...phrasings])];
    if (all.length > LIMITS.phrasings) {
      throw new AppError('TOO_MANY_PHRASINGS', `An FAQ has at most ${LIMITS.phrasings} phrasings.`);
    }
    return faqs.map((other) => (other === faq ? { ...faq, phrasings: all } : other));
  });
  await closeQuestions(tx, propertyIdsFor(tx, editor, 'inbox:write'), questionIds);
}

/** An owner's several properties share one FAQ. Any other property gets a copy of its own. */
async function addFaq(
  tx: Tx,
  editor: SignedInUser,
  { propertyIds, groupIds }: Record<'propertyIds' | 'groupIds', string[]>,
  faq: FaqInput,
): Promise<void> {
  const ids = [...new Set(propertyIds)].sort();
  const owned: string[] = [];
  for (const id of ids) {
    await authorize(tx, editor, 'knowledge:write', id);
    if (await can(tx, editor, 'shared:write', id)) owned.push(id);
  }
  const sharing = owned.length > 1 || groupIds.length > 0 ? owned : [];
  if (sharing.length > 0)
    await saveSharedFaq(tx, editor, { ...faq, propertyIds: sharing, groupIds });
  for (const propertyId of ids.filter((id) => !sharing.includes(id))) {
    await reviseFaqs(tx, { propertyId, editor: editor.user }, (faqs) => [...faqs, faq]);
  }
}

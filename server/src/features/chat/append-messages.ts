import type { Insertable } from 'kysely';
import type { Db, Row, Tables } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import { notFound } from '../../http/api-error.ts';
import { addSearchText } from '../inbox/search-text.ts';

type Given = 'author' | 'content' | 'language';
type Draft = Pick<Row<'messages'>, Given> & Partial<Insertable<Tables['messages']>>;

/** Adds messages at the end of a thread, whose row stays locked for the rest of the transaction. */
export async function appendMessages<const Drafts extends Draft[]>(
  tx: Db,
  threadId: string,
  drafts: Drafts,
): Promise<{ thread: Row<'threads'>; messages: { [At in keyof Drafts]: Row<'messages'> } }> {
  const createdAt = now();
  const isFromGuest = drafts[0]?.author !== 'host' && !drafts[0]?.sender;
  const thread = await tx
    .updateTable('threads')
    .set((eb) => ({
      messageCount: eb('messageCount', '+', drafts.length),
      lastMessageAt: createdAt,
      language: isFromGuest ? drafts[0]?.language : undefined,
      startedAt: eb
        .case()
        .when('guestId', 'is not', null)
        .then(eb.fn.coalesce('startedAt', eb.val(createdAt)))
        .end(),
    }))
    .where('id', '=', threadId)
    .returningAll()
    .executeTakeFirstOrThrow(() => notFound('thread'));

  const rows = await tx
    .insertInto('messages')
    .values(
      drafts.map((draft, at) => ({
        id: newId(),
        visibility: 'public' as const,
        ...draft,
        threadId,
        position: thread.messageCount - drafts.length + at + 1,
        propertyId: thread.guestId ? thread.propertyId : null,
        preview: thread.guestId ? 0 : 1,
        createdAt,
      })),
    )
    .returningAll()
    .execute();
  await addSearchText(tx, threadId, drafts[0]?.content ?? '');
  const messages = rows.sort((a, b) => a.position - b.position);
  return { thread, messages: messages as { [At in keyof Drafts]: Row<'messages'> } };
}

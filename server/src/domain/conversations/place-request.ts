import type { GuestRequest } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import { toJson } from '../../db/json.ts';
import { newId } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import type { Conversation } from './conversations.ts';
import { postMessage } from './post-message.ts';

/** Title and price are copied: a request must still read right after its subject has changed. */
type NewRequest = Pick<GuestRequest, 'kind' | 'title' | 'note' | 'price'> & { subjectId: string };

/** A guest has one open request for a thing. Asking again only replaces its note. */
export async function placeRequest(
  tx: Tx,
  { threadId, guestId, property }: Conversation,
  { price, ...request }: NewRequest,
  language: Language,
): Promise<void> {
  const { subjectId, title, note } = request;
  if (guestId) {
    const open = { guestId, subjectId, status: 'open' as const };
    const isNew = await tx
      .insertInto('requests')
      .values({
        ...request,
        ...open,
        id: newId(),
        propertyId: property.id,
        price: price && toJson(price),
        createdAt: now(),
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!isNew) {
      if (note)
        await tx
          .updateTable('requests')
          .set({ note })
          .where((eb) => eb.and(open))
          .execute();
      return tx.record({
        type: 'thread.updated',
        thread: { id: threadId, propertyId: property.id },
      });
    }
  }
  const text = serverText(language, guestId ? 'request.sent' : 'request.previewed', { title });
  await postMessage(tx, threadId, { author: 'system', text, language, origin: { via: 'request' } });
}

import type { GuestRequest } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import { newId } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import { escalate } from '../alerts/escalate.ts';
import { appendMessages } from '../chat/append-messages.ts';
import type { Conversation } from '../chat/conversations.ts';
import type { Context } from '../context.ts';
import { signalThread } from '../live/signals.ts';

/** Title and price are copied: a request must still read right after its subject has changed. */
type Wish = Pick<GuestRequest, 'kind' | 'title' | 'note' | 'price'> & { subjectId: string };

/** A guest has one open request for a thing. Asking again only replaces its note. */
export async function placeRequest(
  context: Context,
  { threadId, guestId, property }: Conversation,
  { price, ...wish }: Wish,
  language: Language,
): Promise<void> {
  const { subjectId, title, note } = wish;
  await context.db.transaction().execute(async (tx) => {
    const tell = (key: 'request.sent' | 'request.previewed') =>
      appendMessages(tx, threadId, [
        { author: 'system', language, content: serverText(language, key, { title }) },
      ]);
    if (!guestId) return void (await tell('request.previewed'));

    const open = { guestId, subjectId, status: 'open' as const };
    const isNew = await tx
      .insertInto('requests')
      .values({
        ...wish,
        ...open,
        id: newId(),
        propertyId: property.id,
        price: price && JSON.stringify(price),
        createdAt: now(),
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (isNew) {
      const { thread, messages } = await tell('request.sent');
      await escalate(context, tx, thread, 'request', messages[0].id);
    } else if (note) {
      await tx
        .updateTable('requests')
        .set({ note })
        .where((eb) => eb.and(open))
        .execute();
    }
  });
  await signalThread(context, { id: threadId, propertyId: property.id });
}

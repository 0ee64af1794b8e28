import type { GuestRequest, Parsed } from '@porchlight/shared/contract';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import type { Row } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { ApiError, notFound } from '../../http/api-error.ts';
import { appendMessages } from '../chat/append-messages.ts';
import type { Context } from '../context.ts';
import { queueGuestMail } from '../inbox/mail-guest.ts';
import { settleIfDone } from '../inbox/settle.ts';
import { signalThread } from '../live/signals.ts';
import { propertyIdsOf } from '../properties/permissions.ts';

export async function decideRequest(
  context: Context,
  user: Row<'users'>,
  id: string,
  { status, total: agreed }: Parsed<'POST /api/requests/:id/decision', 'body'>,
): Promise<void> {
  const { db } = context;
  const { price, title, propertyId, threadId, language } = await db
    .selectFrom('requests')
    .leftJoin('threads', 'threads.guestId', 'requests.guestId')
    .select(['price', 'title', 'requests.propertyId', 'threads.id as threadId', 'language'])
    .where('requests.id', '=', id)
    .where('requests.propertyId', 'in', propertyIdsOf(db, user.id))
    .executeTakeFirstOrThrow(() => notFound('request'));
  const listed: GuestRequest['price'] = price ? JSON.parse(price) : null;
  const total = listed && status === 'approved' ? (agreed ?? listed.amount) : null;

  await db.transaction().execute(async (tx) => {
    await tx
      .updateTable('requests')
      .set({ status, total, decidedAt: now() })
      .where((eb) => eb.and({ id, status: 'open' }))
      .returning('id')
      .executeTakeFirstOrThrow(() => new ApiError('ALREADY_DECIDED', 'This is decided already.'));
    // Without a language, the conversation was erased and nobody is listening.
    if (!threadId || !language) return;
    const sum = total?.toLocaleString(language, { style: 'currency', currency: listed?.currency });
    const content = serverText(language, `request.${status}`, {
      title: total ? `${title} (${sum})` : title,
    });
    const { thread } = await appendMessages(tx, threadId, [
      { author: 'system', sender: user.fullName || user.username, content, language },
    ]);
    await settleIfDone(tx, thread);
    await queueGuestMail(tx, thread);
  });
  await signalThread(context, { id: threadId ?? '', propertyId });
}

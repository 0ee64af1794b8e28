import type { Parsed } from '@porchlight/shared/contract';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import { fromJson } from '../../db/json.ts';
import { now } from '../../db/time.ts';
import type { SignedInUser } from '../accounts/sessions.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, notFound } from '../base/errors.ts';
import { propertyIdsFor } from '../properties/permissions.ts';
import { postMessage } from './post-message.ts';

export async function decideRequest(
  tx: Tx,
  decider: SignedInUser,
  id: string,
  { status, total: agreed }: Parsed<'POST /api/requests/:id/decision', 'body'>,
): Promise<void> {
  const { price, title, propertyId, threadId, language } = await tx
    .selectFrom('requests')
    .leftJoin('threads', 'threads.guestId', 'requests.guestId')
    .select(['price', 'title', 'requests.propertyId', 'threads.id as threadId', 'language'])
    .where('requests.id', '=', id)
    .where('requests.propertyId', 'in', propertyIdsFor(tx, decider, 'inbox:write'))
    .executeTakeFirstOrThrow(() => notFound('request'));
  const listed = fromJson(price);
  const total = listed && status === 'approved' ? (agreed ?? listed.amount) : null;

  await tx
    .updateTable('requests')
    .set({ status, total, decidedAt: now() })
    .where((eb) => eb.and({ id, status: 'open' }))
    .returning('id')
    .executeTakeFirstOrThrow(() => new AppError('ALREADY_DECIDED', 'This is decided already.'));
  tx.record({ type: 'request.decided', propertyId });
  // Without a language, the conversation was erased and nobody is listening.
  if (!threadId || !language) return;
  const sum = total?.toLocaleString(language, { style: 'currency', currency: listed?.currency });
  const text = serverText(language, `request.${status}`, {
    title: total ? `${title} (${sum})` : title,
  });
  await postMessage(tx, threadId, {
    author: 'system',
    sender: decider.user,
    text,
    language,
    origin: { via: 'decision' },
  });
}

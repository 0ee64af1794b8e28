import type { Parsed } from '@porchlight/shared/contract';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import { isUniqueViolation } from '../../db/errors.ts';
import { fromJson } from '../../db/json.ts';
import { now } from '../../db/time.ts';
import type { SignedInUser } from '../accounts/sessions.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, notFound } from '../base/errors.ts';
import { titleIn } from '../knowledge/offer-title.ts';
import { propertyIdsFor } from '../properties/permissions.ts';
import { lockThread, postMessage } from './post-message.ts';

/** A request that this person may decide, and the way to tell its guest. */
async function takeUp(tx: Tx, decider: SignedInUser, id: string) {
  const { threadId, language, ...row } = await tx
    .selectFrom('requests')
    .leftJoin('threads', 'threads.guestId', 'requests.guestId')
    .select(['price', 'title', 'kind', 'subjectId', 'requests.propertyId'])
    .select(['threads.id as threadId', 'language'])
    .where('requests.id', '=', id)
    .where('requests.propertyId', 'in', propertyIdsFor(tx, decider, 'inbox:write'))
    .executeTakeFirstOrThrow(() => notFound('request'));
  // Before the request's row, as when the guest adds a note.
  if (threadId) await lockThread(tx, threadId);
  const price = fromJson(row.price);

  async function tell(news: 'approved' | 'declined' | 'reopened', total: number | null) {
    tx.record({ type: 'inbox.updated', propertyId: row.propertyId });
    // Without a language, the conversation was erased and nobody is listening.
    if (!threadId || !language) return;
    const title = await titleIn(tx, language, row);
    const sum = total?.toLocaleString(language, { style: 'currency', currency: price?.currency });
    await postMessage(tx, threadId, {
      author: 'system',
      sender: decider.user,
      text: serverText(language, `request.${news}`, { title: total ? `${title} (${sum})` : title }),
      language,
      origin: { via: news === 'reopened' ? 'reopening' : 'decision' },
    });
  }
  return { price, tell };
}

export async function decideRequest(
  tx: Tx,
  decider: SignedInUser,
  id: string,
  { status, total: agreed }: Parsed<'POST /api/requests/:id/decision', 'body'>,
): Promise<void> {
  const { price, tell } = await takeUp(tx, decider, id);
  const total = price && status === 'approved' ? (agreed ?? price.amount) : null;
  await tx
    .updateTable('requests')
    .set({ status, total, decidedAt: now() })
    .where((eb) => eb.and({ id, status: 'open' }))
    .returning('id')
    .executeTakeFirstOrThrow(() => new AppError('ALREADY_DECIDED', 'This is decided already.'));
  await tell(status, total);
}

export async function reopenRequest(
  tx: Tx,
  decider: SignedInUser,
  id: string,
  { status }: Parsed<'POST /api/requests/:id/reopen', 'body'>,
): Promise<void> {
  const { tell } = await takeUp(tx, decider, id);
  await tx
    .updateTable('requests')
    .set({ status: 'open', total: null, decidedAt: null })
    .where((eb) => eb.and({ id, status }))
    .returning('id')
    .executeTakeFirstOrThrow(() => new AppError('STALE_VERSION', `This is no longer ${status}.`))
    .catch((error: unknown) => {
      if (!isUniqueViolation(error)) throw error;
      throw new AppError('ASKED_AGAIN', 'The guest has asked for this again. Decide that request.');
    });
  await tell('reopened', null);
}

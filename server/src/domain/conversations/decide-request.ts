import type { Parsed } from '@porchlight/shared/contract';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import { isUniqueViolation } from '../../db/errors.ts';
import { fromJson } from '../../db/json.ts';
import { now } from '../../db/time.ts';
import type { SignedInUser } from '../accounts/sessions.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, notFound } from '../base/errors.ts';
import { sayClock } from '../knowledge/detail-words.ts';
import { titleIn } from '../knowledge/offer-title.ts';
import { propertyIdsFor } from '../properties/permissions.ts';
import { lockProperty } from '../properties/properties.ts';
import { setStayTime } from '../stays/edit-stays.ts';
import { lockThread, postMessage } from './post-message.ts';

type News = 'approved' | 'declined' | 'reopened';

/** A request that this person may decide, the stay whose time it moves, and the way to tell its guest. */
async function takeUp(tx: Tx, decider: SignedInUser, id: string) {
  const find = () =>
    tx
      .selectFrom('requests')
      .innerJoin('guests', 'guests.id', 'requests.guestId')
      .leftJoin('threads', 'threads.guestId', 'requests.guestId')
      .selectAll('requests')
      .select(['threads.id as threadId', 'language', 'stayId'])
      .where('requests.id', '=', id)
      .where('requests.propertyId', 'in', propertyIdsFor(tx, decider, 'inbox:write'))
      .executeTakeFirstOrThrow(() => notFound('request'));
  // The property, then the thread, then the request: the order in which others take them.
  const property = await lockProperty(tx, (await find()).propertyId);
  const { threadId, language, stayId, ...request } = await find();
  if (threadId) await lockThread(tx, threadId);
  const stay = await tx
    .selectFrom('stays')
    .selectAll()
    .where('id', '=', stayId ?? '')
    .executeTakeFirst();
  const price = fromJson(request.price);

  async function tell(news: News, total: number | null = null, time: string | null = null) {
    tx.record({ type: 'request.changed', propertyId: property.id, requestId: id });
    // Without a language, the conversation was erased and nobody is listening.
    if (!threadId || !language) return;
    const { moves, paymentUrl: link } = request;
    const title = await titleIn(tx, language, request);
    const sum = total?.toLocaleString(language, { style: 'currency', currency: price?.currency });
    const lines = [
      serverText(language, `request.${news}`, { title: total ? `${title} (${sum})` : title }),
      moves && time && serverText(language, `request.${moves}`, { time: sayClock(time, language) }),
      total && link && !property.platformSafe && serverText(language, 'request.pay', { link }),
    ];
    await postMessage(tx, threadId, {
      author: 'system',
      sender: decider.user,
      text: lines.filter(Boolean).join('\n'),
      language,
      origin: { via: news === 'reopened' ? 'reopening' : 'decision' },
    });
  }
  return { request, stay, price, tell };
}

export async function decideRequest(
  tx: Tx,
  decider: SignedInUser,
  id: string,
  { status, total: agreed, time: chosen }: Parsed<'POST /api/requests/:id/decision', 'body'>,
): Promise<void> {
  const { request, stay, price, tell } = await takeUp(tx, decider, id);
  const total = price && status === 'approved' ? (agreed ?? price.amount) : null;
  const moves = status === 'approved' ? request.moves : null;
  const approvedTime = moves && (chosen ?? request.usualTime);
  const formerTime = moves && stay?.[`${moves}Time`];
  await tx
    .updateTable('requests')
    .set({ status, total, approvedTime, formerTime, decidedAt: now() })
    .where((eb) => eb.and({ id, status: 'open' }))
    .returning('id')
    .executeTakeFirstOrThrow(() => new AppError('ALREADY_DECIDED', 'This is decided already.'));
  if (stay && moves && approvedTime) await setStayTime(tx, stay, moves, approvedTime);
  await tell(status, total, approvedTime);
}

export async function reopenRequest(
  tx: Tx,
  decider: SignedInUser,
  id: string,
  { status }: Parsed<'POST /api/requests/:id/reopen', 'body'>,
): Promise<void> {
  const { request, stay, tell } = await takeUp(tx, decider, id);
  await tx
    .updateTable('requests')
    .set({ status: 'open', total: null, approvedTime: null, formerTime: null, decidedAt: null })
    .where((eb) => eb.and({ id, status }))
    .returning('id')
    .executeTakeFirstOrThrow(() => new AppError('STALE_VERSION', `This is no longer ${status}.`))
    .catch((error: unknown) => {
      if (!isUniqueViolation(error)) throw error;
      throw new AppError('ASKED_AGAIN', 'The guest has asked for this again. Decide that request.');
    });
  // A time that the host has set since stands.
  const { moves, approvedTime, formerTime } = request;
  if (stay && moves && stay[`${moves}Time`] === approvedTime)
    await setStayTime(tx, stay, moves, formerTime ?? '');
  await tell('reopened');
}

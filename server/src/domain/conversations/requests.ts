import type { GuestRequest, Parsed } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import type { SignedInUser } from '../accounts/sessions.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, notFound } from '../base/errors.ts';
import { type Actor, propertyIdsFor } from '../properties/permissions.ts';
import type { Conversation } from './conversations.ts';
import { postMessage } from './post-message.ts';

/** All the requests that an actor may read, or only the open ones of one thread. */
export async function listRequests(
  db: Db,
  actor: Actor,
  threadId?: string,
): Promise<GuestRequest[]> {
  const all = db
    .selectFrom('requests')
    .innerJoin('properties', 'properties.id', 'requests.propertyId')
    .leftJoin('threads', 'threads.guestId', 'requests.guestId')
    .selectAll('requests')
    .select(['name', 'threads.id as threadId', 'startedAt'])
    .where('requests.propertyId', 'in', propertyIdsFor(db, actor, 'inbox:read'))
    .orderBy((eb) => eb('status', '=', 'open'), 'desc')
    .orderBy('requests.createdAt', 'desc')
    .limit(200);
  const rows = await (threadId
    ? all.where('threads.id', '=', threadId).where('status', '=', 'open')
    : all
  ).execute();
  return rows.map((row) => ({
    ...row,
    _id: row.id,
    price: fromJson(row.price) ?? null,
    property: { _id: row.propertyId, name: row.name },
    threadId: row.startedAt ? row.threadId : null,
  }));
}

/** Title and price are copied: a request must still read right after its subject has changed. */
type Subject = { _id: string; name: string; price?: NonNullable<GuestRequest['price']> };

/** A guest has one open request for a thing. Asking again only replaces its note. */
export async function placeRequest(
  tx: Tx,
  { thread }: Conversation,
  { _id: subjectId, name: title, ...subject }: Subject,
  { kind, note, language }: Pick<GuestRequest, 'kind' | 'note'> & { language: Language },
): Promise<void> {
  const { guestId, propertyId } = thread;

  if (guestId) {
    const open = { guestId, subjectId, status: 'open' as const };
    const price = subject.price && toJson(subject.price);
    const isNew = await tx
      .insertInto('requests')
      .values({ ...open, kind, title, note, id: newId(), propertyId, price, createdAt: now() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!isNew) {
      const earlier = tx.updateTable('requests').where((eb) => eb.and(open));
      if (note) await earlier.set({ note }).execute();
      return tx.record({ type: 'thread.updated', thread });
    }
  }
  const text = serverText(language, guestId ? 'request.sent' : 'request.previewed', { title });
  await postMessage(tx, thread.id, {
    author: 'system',
    text,
    language,
    origin: { via: 'request' },
  });
}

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
  tx.record({ type: 'inbox.updated', propertyId });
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

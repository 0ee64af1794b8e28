import type { Reply } from '@porchlight/shared/contract';
import type { Db, Row } from '../../db/schema.ts';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import { notFound } from '../../domain/base/errors.ts';
import { messagesOf, PAGE_SIZE, pageOf } from '../../domain/conversations/history.ts';
import { listRequests } from '../../domain/conversations/list-requests.ts';
import { presentToHost } from '../../domain/conversations/present-message.ts';
import { signatureOf } from '../../domain/conversations/signature.ts';
import type { Action, Actor } from '../../domain/properties/permissions.ts';
import { findGuest } from '../../domain/stays/guests.ts';
import { describeThreads, threadsOf } from './list-threads.ts';

/** A guest's thread, if the actor may take the action at its property. */
export function findThread(
  db: Db,
  actor: Actor,
  action: Action,
  id: string,
): Promise<Row<'threads'>> {
  return threadsOf(db, actor, action)
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('conversation'));
}

export async function showThread(
  db: Db,
  user: SignedInUser,
  thread: Row<'threads'>,
  pages: number,
): Promise<Reply<'GET /api/inbox/:id'>> {
  const [summary] = await describeThreads(db, user.id, [thread.id]);
  if (!summary) throw notFound('conversation');
  const { rows, hasMore } = await pageOf(messagesOf(db, thread.id), pages * PAGE_SIZE);
  const guest = await findGuest(db, thread.guestId);
  return {
    ...summary,
    email: thread.email,
    isStaying: guest?.clearance === 'stay',
    hasAccess: Boolean(guest),
    signature: await signatureOf(db, user.user, thread),
    position: rows.at(-1)?.position ?? thread.messageCount,
    messages: rows.map(presentToHost),
    hasMore,
    requests: await listRequests(db, user, thread.id),
  };
}

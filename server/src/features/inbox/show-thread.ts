import type { Reply } from '@porchlight/shared/contract';
import type { Db, Row } from '../../db/schema.ts';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import { notFound } from '../../domain/base/errors.ts';
import { listTasks } from '../../domain/cleaning/list-tasks.ts';
import { describeThreads, threadsOf } from '../../domain/conversations/describe-threads.ts';
import { messagesOf, PAGE_SIZE, pageOf } from '../../domain/conversations/history.ts';
import { listRequests } from '../../domain/conversations/list-requests.ts';
import { presentToHost } from '../../domain/conversations/present-message.ts';
import { signatureOf } from '../../domain/conversations/signature.ts';
import { notesOn, othersTyping } from '../../domain/conversations/teamwork.ts';
import { type Action, type Actor, usersWhoCan } from '../../domain/properties/permissions.ts';
import { peopleOf } from '../../domain/properties/team.ts';
import { findGuest } from '../../domain/stays/guests.ts';
import { listStays } from '../../domain/stays/list-stays.ts';
import type { Uses } from '../services.ts';
import { placeholdersFor } from './placeholders.ts';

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
  { db, publicUrl }: Uses<'db' | 'publicUrl'>,
  user: SignedInUser,
  thread: Row<'threads'>,
  pages: number,
): Promise<Reply<'GET /api/inbox/:id'>> {
  const [summary] = await describeThreads(db, user.id, [thread.id]);
  if (!summary) throw notFound('conversation');
  const { rows, hasMore } = await pageOf(messagesOf(db, thread.id), pages * PAGE_SIZE);
  const guest = await findGuest(db, thread.guestId);
  // A guest whose stay was cancelled has lost their access, and the team still needs to see that stay.
  const joined = await db
    .selectFrom('guests')
    .select('stayId')
    .where('id', '=', thread.guestId)
    .executeTakeFirst();
  const [stay = null] = await listStays(db, publicUrl, user, { ids: [joined?.stayId ?? ''] });
  const requests = await listRequests(db, user, thread.id);
  return {
    ...summary,
    email: thread.email,
    isStaying: guest?.clearance === 'stay',
    hasAccess: Boolean(guest),
    signature: await signatureOf(db, user.user, thread),
    position: rows.at(-1)?.position ?? thread.messageCount,
    messages: rows.map(presentToHost),
    hasMore,
    requests: requests.filter(({ status }) => status === 'open'),
    decidedRequests: requests.filter(({ status }) => status !== 'open'),
    stay,
    team: await peopleOf(db, await usersWhoCan(db, 'inbox:write', thread.propertyId)),
    notes: await notesOn(db, thread.id, user.id),
    tasks: await listTasks(db, [thread.propertyId], { threadId: thread.id }),
    typing: await othersTyping(db, thread.id, user.id),
    placeholders: await placeholdersFor(db, thread, guest, stay),
  };
}

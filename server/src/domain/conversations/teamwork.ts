import type { Note } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { fromNow, now } from '../../db/time.ts';
import { nameOf } from '../accounts/present-user.ts';
import type { Listener, Tx } from '../base/changes.ts';
import { AppError, notFound } from '../base/errors.ts';
import { can, type UserActor } from '../properties/permissions.ts';
import { threadsOf } from './describe-threads.ts';
import { lockThread } from './post-message.ts';

// What colleagues share about a conversation. None of it is a message, so no guest can be sent it.

type Thread = Pick<Row<'threads'>, 'id' | 'propertyId'>;

/** It wakes the team's streams, and not the guest's. */
const tellTeam = (tx: Tx, { propertyId }: Pick<Thread, 'propertyId'>) =>
  tx.record({ type: 'inbox.updated', propertyId });

export async function assignThread(
  tx: Tx,
  thread: Row<'threads'>,
  by: string,
  assigneeId: string | null,
): Promise<void> {
  if (
    assigneeId &&
    !(await can(tx, { kind: 'user', id: assigneeId }, 'inbox:write', thread.propertyId))
  )
    throw notFound("member of this property's team");
  await tx.updateTable('threads').set({ assigneeId }).where('id', '=', thread.id).execute();
  tellTeam(tx, thread);
  if (assigneeId && assigneeId !== by && assigneeId !== thread.assigneeId)
    tx.record({ type: 'thread.assigned', thread, assigneeId });
}

export async function assigneeOf(db: Db, threadId: string): Promise<string | null> {
  const thread = await db
    .selectFrom('threads')
    .select('assigneeId')
    .where('id', '=', threadId)
    .executeTakeFirst();
  return thread?.assigneeId ?? null;
}

export const unassignThreads: Listener<'manager.removed'> = async (tx, { userId, propertyIds }) => {
  await tx
    .updateTable('threads')
    .set({ assigneeId: null })
    .where('assigneeId', '=', userId)
    .where('propertyId', 'in', propertyIds)
    .execute();
};

export async function notesOn(db: Db, threadId: string, readerId: string): Promise<Note[]> {
  const notes = await db
    .selectFrom('threadNotes')
    .selectAll()
    .where('threadId', '=', threadId)
    .orderBy('id')
    .execute();
  return notes.map((note) => ({ ...note, _id: note.id, isMine: note.authorId === readerId }));
}

export async function addNote(
  tx: Tx,
  thread: Thread,
  author: Row<'users'>,
  text: string,
): Promise<void> {
  await lockThread(tx, thread.id);
  if ((await notesOn(tx, thread.id, '')).length >= LIMITS.notesPerThread)
    throw new AppError('TOO_MANY', `A conversation holds ${LIMITS.notesPerThread} notes.`);
  await tx
    .insertInto('threadNotes')
    .values({
      id: newId(),
      threadId: thread.id,
      authorId: author.id,
      author: nameOf(author),
      text,
      createdAt: now(),
    })
    .execute();
  tellTeam(tx, thread);
}

export async function deleteNote(tx: Tx, user: UserActor, id: string): Promise<void> {
  const thread = await threadsOf(tx, user, 'inbox:write')
    .innerJoin('threadNotes as note', 'note.threadId', 'threads.id')
    .select('propertyId')
    .where((eb) => eb.and({ 'note.id': id, authorId: user.id }))
    .executeTakeFirstOrThrow(() => notFound('note'));
  await tx.deleteFrom('threadNotes').where('id', '=', id).execute();
  tellTeam(tx, thread);
}

/** It lapses by itself, so a closed laptop leaves no sign behind. */
export async function setTyping(
  tx: Tx,
  thread: Thread,
  userId: string,
  isTyping: boolean,
): Promise<void> {
  const typingUntil = isTyping ? fromNow(LIMITS.typingSeconds * 1000) : null;
  await tx
    .insertInto('threadReads')
    .values({ threadId: thread.id, userId, position: 0, typingUntil })
    .onConflict((conflict) => conflict.columns(['threadId', 'userId']).doUpdateSet({ typingUntil }))
    .execute();
  tellTeam(tx, thread);
}

export async function othersTyping(db: Db, threadId: string, readerId: string) {
  const rows = await db
    .selectFrom('threadReads')
    .innerJoin('users', 'users.id', 'threadReads.userId')
    .select(['fullName', 'username', 'typingUntil'])
    .where('threadId', '=', threadId)
    .where('userId', '!=', readerId)
    .where('typingUntil', '>', now())
    .$narrowType<{ typingUntil: string }>()
    .execute();
  return rows.map((row) => ({ name: nameOf(row), until: row.typingUntil }));
}

import type { Parsed, Task } from '@porchlight/shared/contract';
import type { Insertable } from 'kysely';
import type { Db, Row, Tables } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, notFound } from '../base/errors.ts';
import { lockThread, postMessage } from '../conversations/post-message.ts';
import type { PropertyIds } from '../properties/permissions.ts';
import { homesOfCleaner } from './cleaners.ts';

type NewTask = Omit<Insertable<Tables['tasks']>, 'id' | 'createdAt'>;

async function assertCleans(
  db: Db,
  cleanerId: string | null | undefined,
  propertyId: string,
): Promise<void> {
  if (cleanerId && !(await homesOfCleaner(db, cleanerId)).includes(propertyId))
    throw notFound('cleaner of this property');
}

export async function addTask(tx: Tx, task: NewTask): Promise<string> {
  const { propertyId } = task;
  await assertCleans(tx, task.cleanerId, propertyId);
  const id = newId();
  await tx
    .insertInto('tasks')
    .values({ ...task, id, createdAt: now() })
    .execute();
  tx.record({ type: 'task.changed', propertyId, taskId: id, isNew: true });
  return id;
}

/** Two colleagues who tap the same message get the same task. */
export async function taskFromMessage(
  tx: Tx,
  homes: PropertyIds,
  messageId: string,
  reportedBy: string,
): Promise<string> {
  const { propertyId, threadId } = await tx
    .selectFrom('messages')
    .select(['propertyId', 'threadId'])
    .where((eb) => eb.and({ id: messageId, author: 'guest' }))
    .where('propertyId', 'in', homes)
    .$narrowType<{ propertyId: string }>()
    .executeTakeFirstOrThrow(() => notFound("guest's message"));
  await lockThread(tx, threadId);
  const earlier = await tx
    .selectFrom('tasks')
    .select('id')
    .where('messageId', '=', messageId)
    .executeTakeFirst();
  return earlier?.id ?? addTask(tx, { propertyId, messageId, reportedBy });
}

export async function editTask(
  tx: Tx,
  { _id: id, property: { _id: propertyId }, doneAt }: Task,
  by: string,
  { isDone, ...details }: Parsed<'PUT /api/tasks/:id', 'body'>,
): Promise<void> {
  await assertCleans(tx, details.cleanerId, propertyId);
  const progress =
    isDone === undefined || isDone === Boolean(doneAt)
      ? {}
      : { doneAt: isDone ? now() : null, doneBy: isDone ? by : '', toldAt: null };
  const changes = { ...details, ...progress };
  if (Object.keys(changes).length === 0) return;
  await tx.updateTable('tasks').set(changes).where('id', '=', id).execute();
  tx.record({ type: 'task.changed', propertyId, taskId: id });
}

/** It answers the one message that the task came from, and leaves the rest of the conversation as it is. */
export async function tellGuest(
  tx: Tx,
  task: Task,
  sender: Row<'users'>,
  message: string | null,
): Promise<void> {
  const { _id: id, property, threadId, messageId, doneAt } = task;
  if (!threadId || !messageId) throw notFound('guest of this task');
  if (!doneAt) throw new AppError('TOO_EARLY', 'This task is not done.');
  const { numUpdatedRows } = await tx
    .updateTable('tasks')
    .set({ toldAt: now() })
    .where('id', '=', id)
    .where('toldAt', 'is', null)
    .executeTakeFirst();
  tx.record({ type: 'inbox.updated', propertyId: property._id });
  if (!message || numUpdatedRows === 0n) return;
  await postMessage(tx, threadId, {
    author: 'host',
    sender,
    text: message,
    origin: { via: 'learning', answered: [messageId] },
  });
}

export async function attachTaskPhoto(
  tx: Tx,
  reporterId: string,
  taskId: string,
  image: Uint8Array,
): Promise<void> {
  const { propertyId } = await tx
    .selectFrom('tasks')
    .select('propertyId')
    .where((eb) => eb.and({ id: taskId, reporterId }))
    .executeTakeFirstOrThrow(() => notFound('task'));
  await tx
    .insertInto('taskPhotos')
    .values({ taskId, image })
    .onConflict((conflict) => conflict.column('taskId').doUpdateSet({ image }))
    .execute();
  tx.record({ type: 'task.changed', propertyId, taskId });
}

export async function deleteTask(tx: Tx, { _id: id, property }: Task): Promise<void> {
  await tx.deleteFrom('tasks').where('id', '=', id).execute();
  tx.record({ type: 'inbox.updated', propertyId: property._id });
}

export async function deleteOldTasks(db: Db, before: string): Promise<void> {
  await db.deleteFrom('tasks').where('doneAt', '<', before).execute();
}

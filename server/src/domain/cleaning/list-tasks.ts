import type { Task } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import { fromJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import { notFound } from '../base/errors.ts';
import type { PropertyIds } from '../properties/permissions.ts';

const MAX_TASKS = 200;

const QUOTED_CHARACTERS = 120;

/** It quotes the guest, who may have reported more than one thing. */
function newsOf(reported: string, language: Language): string {
  const quote =
    reported.length > QUOTED_CHARACTERS
      ? `${[...reported].slice(0, QUOTED_CHARACTERS).join('')}…`
      : reported;
  return `“${quote}”\n${serverText(language, 'task.done')}`;
}

interface Filter {
  id?: string;
  threadId?: string;
  cleanerId?: string;
  /** Open, or done with a guest who has not been told. */
  isPending?: boolean;
}

/** The open ones first, then the newest. */
export async function listTasks(
  db: Db,
  homes: PropertyIds,
  { id, threadId, cleanerId, isPending }: Filter = {},
) {
  let query = db
    .selectFrom('tasks')
    .innerJoin('properties', 'properties.id', 'tasks.propertyId')
    .leftJoin('messages', 'messages.id', 'tasks.messageId')
    .leftJoin('threads', 'threads.id', 'messages.threadId')
    .leftJoin('cleaners', 'cleaners.id', 'tasks.cleanerId')
    .leftJoin('taskPhotos', 'taskPhotos.taskId', 'tasks.id')
    .selectAll('tasks')
    .select(['properties.name', 'cleaners.name as cleanerName', 'taskPhotos.taskId as photoOf'])
    .select(['threadId', 'content', 'translation', 'attachments', 'threads.language'])
    .where('tasks.propertyId', 'in', homes);
  if (id !== undefined) query = query.where('tasks.id', '=', id);
  if (threadId) query = query.where('threadId', '=', threadId);
  if (cleanerId) query = query.where('cleanerId', '=', cleanerId);
  if (isPending)
    query = query.where((eb) =>
      eb('doneAt', 'is', null).or(eb('messageId', 'is not', null).and('toldAt', 'is', null)),
    );
  const rows = await query
    .orderBy((eb) => eb('doneAt', 'is', null), 'desc')
    .orderBy('tasks.id', 'desc')
    .limit(MAX_TASKS)
    .execute();

  return rows.map(
    (row): Task => ({
      _id: row.id,
      property: { _id: row.propertyId, name: row.name },
      text: row.text || (fromJson(row.translation)?.content ?? row.content ?? ''),
      threadId: row.threadId,
      messageId: row.messageId,
      reportedBy: row.reportedBy,
      hasPhoto: Boolean(row.photoOf ?? fromJson(row.attachments)?.guestPhotoId),
      cleaner: row.cleanerId ? { _id: row.cleanerId, name: row.cleanerName ?? '' } : null,
      createdAt: row.createdAt,
      doneAt: row.doneAt,
      doneBy: row.doneBy,
      news:
        row.doneAt && row.threadId && !row.toldAt
          ? newsOf(row.content ?? '', row.language ?? 'en')
          : null,
    }),
  );
}

export async function showTask(db: Db, homes: PropertyIds, id: string): Promise<Task> {
  const [task] = await listTasks(db, homes, { id });
  if (!task) throw notFound('task');
  return task;
}

/** The cleaner's, or the one that the guest sent. */
export async function readTaskPhoto(db: Db, homes: PropertyIds, id: string): Promise<Uint8Array> {
  const { messageId } = await showTask(db, homes, id);
  const photo = messageId
    ? db.selectFrom('messagePhotos').select('image').where('messageId', '=', messageId)
    : db.selectFrom('taskPhotos').select('image').where('taskId', '=', id);
  return (await photo.executeTakeFirstOrThrow(() => notFound('photo'))).image;
}

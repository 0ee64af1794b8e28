import { nameOf } from '../../domain/accounts/present-user.ts';
import type { Tx } from '../../domain/base/changes.ts';
import {
  addTask,
  deleteTask,
  editTask,
  taskFromMessage,
  tellGuest,
} from '../../domain/cleaning/edit-tasks.ts';
import { listTasks, readTaskPhoto, showTask } from '../../domain/cleaning/list-tasks.ts';
import { type Actor, authorize, propertyIdsFor } from '../../domain/properties/permissions.ts';
import type { Routes, Uses } from '../services.ts';

export const taskRoutes: Routes<Uses<'db' | 'write'>> = (route, { db, write }) => {
  const readable = (actor: Actor) => propertyIdsFor(db, actor, 'inbox:read');
  const editable = (tx: Tx, actor: Actor, id: string) =>
    showTask(tx, propertyIdsFor(tx, actor, 'inbox:write'), id);

  route('GET /api/tasks', ({ caller }) => listTasks(db, readable(caller)));

  route('POST /api/tasks', async ({ caller, body }) => {
    const reportedBy = nameOf(caller.user);
    const id = await write(async (tx) => {
      if ('messageId' in body)
        return taskFromMessage(
          tx,
          propertyIdsFor(tx, caller, 'inbox:write'),
          body.messageId,
          reportedBy,
        );
      await authorize(tx, caller, 'inbox:write', body.propertyId);
      return addTask(tx, { ...body, reportedBy });
    });
    return showTask(db, readable(caller), id);
  });

  route('PUT /api/tasks/:id', async ({ caller, params: { id }, body }) => {
    await write(async (tx) =>
      editTask(tx, await editable(tx, caller, id), nameOf(caller.user), body),
    );
    return showTask(db, readable(caller), id);
  });

  route('POST /api/tasks/:id/tell', ({ caller, params, body }) =>
    write(async (tx) =>
      tellGuest(tx, await editable(tx, caller, params.id), caller.user, body.message),
    ),
  );

  route('DELETE /api/tasks/:id', ({ caller, params }) =>
    write(async (tx) => deleteTask(tx, await editable(tx, caller, params.id))),
  );

  route('GET /api/tasks/:id/photo', ({ caller, params }) =>
    readTaskPhoto(db, readable(caller), params.id),
  );
};

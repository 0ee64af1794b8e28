import {
  deleteSavedReply,
  listSavedReplies,
  saveReply,
} from '../../domain/conversations/saved-replies.ts';
import {
  addNote,
  assignThread,
  deleteNote,
  setTyping,
} from '../../domain/conversations/teamwork.ts';
import type { Actor } from '../../domain/properties/permissions.ts';
import type { Routes, Uses } from '../services.ts';
import { findThread } from './show-thread.ts';

export const inboxTeamRoutes: Routes<Uses<'db' | 'write'>> = (route, { db, write }) => {
  const editable = (actor: Actor, id: string) => findThread(db, actor, 'inbox:write', id);

  route('PUT /api/inbox/:id/assignee', async ({ caller, params, body }) => {
    const thread = await editable(caller, params.id);
    await write((tx) => assignThread(tx, thread, caller.id, body.userId));
  });

  route('POST /api/inbox/:id/notes', async ({ caller, params, body }) => {
    const thread = await editable(caller, params.id);
    await write((tx) => addNote(tx, thread, caller.user, body.text));
  });

  route('DELETE /api/notes/:id', ({ caller, params }) =>
    write((tx) => deleteNote(tx, caller, params.id)),
  );

  route('POST /api/inbox/:id/typing', async ({ caller, params, body }) => {
    const thread = await editable(caller, params.id);
    await write((tx) => setTyping(tx, thread, caller.id, body.isTyping));
  });

  route('GET /api/saved-replies', ({ caller }) => listSavedReplies(db, caller.id));

  route('POST /api/saved-replies', ({ caller, body }) =>
    write((tx) => saveReply(tx, caller.id, body)),
  );

  route('PUT /api/saved-replies/:id', ({ caller, params, body }) =>
    write((tx) => saveReply(tx, caller.id, body, params.id)),
  );

  route('DELETE /api/saved-replies/:id', ({ caller, params }) =>
    deleteSavedReply(db, caller.id, params.id),
  );
};

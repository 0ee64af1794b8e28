import { isUniqueViolation } from '../../db/errors.ts';
import { toJson } from '../../db/json.ts';
import { eraseThread } from '../../domain/conversations/erase.ts';
import { postMessage } from '../../domain/conversations/post-message.ts';
import { markRead } from '../../domain/conversations/progress.ts';
import { changeState, stateOf } from '../../domain/conversations/thread-state.ts';
import type { Routes, Uses } from '../services.ts';
import { countWaiting, listThreads } from './list-threads.ts';
import { findThread, showThread } from './show-thread.ts';

export const inboxRoutes: Routes<Uses<'db' | 'write' | 'publicUrl'>> = (route, services) => {
  const { db, write } = services;

  route('GET /api/inbox', ({ caller, query }) => listThreads(db, caller, query));

  route('GET /api/inbox/counts', ({ caller }) => countWaiting(db, caller));

  route('GET /api/inbox/:id', async ({ caller, params, query }) =>
    showThread(
      services,
      caller,
      await findThread(db, caller, 'inbox:read', params.id),
      query.pages,
    ),
  );

  route('POST /api/inbox/:id/read', async ({ caller, params, body }) => {
    const { id, messageCount } = await findThread(db, caller, 'inbox:read', params.id);
    await write((tx) => markRead(tx, caller.id, id, Math.min(body.position, messageCount)));
  });

  route('POST /api/inbox/:id/reply', async ({ caller, params, body }) => {
    const { id } = await findThread(db, caller, 'inbox:write', params.id);
    await write((tx) =>
      postMessage(tx, id, {
        author: 'host',
        sender: caller.user,
        text: body.message,
        translation: body.translation && toJson(body.translation),
        origin: { via: 'inbox', seen: body.seen, isFinal: body.translation !== undefined },
        clientMessageId: body.clientMessageId && `host ${body.clientMessageId}`,
      }),
    ).catch((error: unknown) => {
      if (!body.clientMessageId || !isUniqueViolation(error)) throw error;
    });
  });

  route('POST /api/inbox/:id/state', async ({ caller, params, body }) => {
    const thread = await findThread(db, caller, 'inbox:write', params.id);
    await write((tx) => changeState(tx, thread.id, body.action, body.seen));
    const state = stateOf(await findThread(db, caller, 'inbox:write', params.id));
    return { success: true as const, state };
  });

  route('DELETE /api/inbox/:id', async ({ caller, params }) => {
    const thread = await findThread(db, caller, 'inbox:write', params.id);
    await write((tx) => eraseThread(tx, thread));
  });
};

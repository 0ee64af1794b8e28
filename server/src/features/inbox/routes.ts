import { isUniqueViolation } from '../../db/unique-violation.ts';
import { DONE, type Router } from '../../http/router.ts';
import type { Context } from '../context.ts';
import { streamSignals } from '../live/signal-stream.ts';
import { signalThread } from '../live/signals.ts';
import { eraseThread } from '../privacy/erase-thread.ts';
import { reachOf, storeHostReply } from './host-reply.ts';
import { countWaiting, listThreads } from './list-threads.ts';
import { managedThread, markRead, showThread } from './show-thread.ts';
import { SETTLED, takenOver } from './thread-state.ts';

const ACTIONS = {
  'take-over': takenOver,
  'hand-back': () => ({ pausedUntil: null }),
  resolve: () => ({ ...SETTLED, pausedUntil: null }),
};

export function inboxRoutes(route: Router, context: Context): void {
  const { db, bus } = context;

  route('GET /api/inbox', ({ caller, query }) => listThreads(db, caller.id, query));

  route('GET /api/inbox/counts', ({ caller }) => countWaiting(db, caller.id));

  route('GET /api/inbox/events', async ({ caller, reply }) =>
    streamSignals(context, reply, caller, [`user:${caller.id}`]),
  );

  route('GET /api/inbox/:id', async ({ caller, params, query }) =>
    showThread(db, caller.id, await managedThread(db, caller.id, params.id), query.pages),
  );

  route('POST /api/inbox/:id/read', async ({ caller, params, body }) => {
    const thread = await managedThread(db, caller.id, params.id);
    await markRead(db, caller.id, thread.id, Math.min(body.position, thread.messageCount));
    await bus.publish(`user:${caller.id}`);
    return DONE;
  });

  route('POST /api/inbox/:id/reply', async ({ caller, params, body }) => {
    const thread = await managedThread(db, caller.id, params.id);
    await db
      .transaction()
      .execute(async (tx) => {
        const { messageCount } = await storeHostReply(context, tx, caller.user, thread.id, {
          content: body.message,
          ...(await reachOf(tx, thread, body.message)),
          clientMessageId: body.clientMessageId && `host ${body.clientMessageId}`,
        });
        await tx
          .updateTable('threads')
          .set({ ...SETTLED, ...takenOver() })
          .where('id', '=', thread.id)
          .execute();
        await markRead(tx, caller.id, thread.id, messageCount);
      })
      .catch((error: unknown) => {
        if (!body.clientMessageId || !isUniqueViolation(error)) throw error;
      });
    await signalThread(context, thread);
    return DONE;
  });

  route('POST /api/inbox/:id/state', async ({ caller, params, body }) => {
    const thread = await managedThread(db, caller.id, params.id);
    const changes = ACTIONS[body.action]();
    await db.updateTable('threads').set(changes).where('id', '=', thread.id).execute();
    await signalThread(context, thread);
    return DONE;
  });

  route('DELETE /api/inbox/:id', async ({ caller, params }) => {
    await eraseThread(context, await managedThread(db, caller.id, params.id));
    return DONE;
  });
}

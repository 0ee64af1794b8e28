import { wantsEventStream } from '../../http/event-stream.ts';
import { DONE, type Router } from '../../http/router.ts';
import type { Context } from '../context.ts';
import { streamSignals } from '../live/signal-stream.ts';
import { signalThread } from '../live/signals.ts';
import { eraseThread } from '../privacy/erase-thread.ts';
import { findConversation, resumeConversation } from './conversations.ts';
import { exchange } from './exchange.ts';
import { readHistory, readRun } from './history.ts';
import { rateAnswer } from './rate-answer.ts';
import { streamReply } from './stream-reply.ts';

export function chatRoutes(route: Router, context: Context): void {
  const { db } = context;

  route('GET /ai/start', async ({ caller, query }) => {
    const { threadId } = await resumeConversation(db, caller, query);
    return { thread_id: threadId };
  });

  route(
    'POST /ai/chat',
    async ({ caller, body, request, reply }) => {
      const conversation = await findConversation(db, caller, body.thread_id, body.propertyId);
      const started = await exchange(context, conversation, body);
      const logFault = (err: unknown) => request.log.error({ err }, 'a reply was not finished');
      if (wantsEventStream(request)) await streamReply(reply, started).catch(logFault);
      else started.finish?.(() => {}).catch(logFault);
      return started.stored;
    },
    { perMinute: 60 },
  );

  route('POST /ai/check', async ({ caller, body }) => {
    const conversation = await findConversation(db, caller, body.thread_id, body.propertyId);
    return readRun(db, conversation, body.run_id);
  });

  route('GET /ai/conversation/history', async ({ caller, query }) => {
    const conversation = await findConversation(db, caller, query.threadId, query.propertyId);
    return readHistory(db, conversation, query.page);
  });

  route('GET /ai/events', async ({ caller, query, reply }) => {
    const { threadId, property } = await findConversation(db, caller, query.threadId);
    return streamSignals(context, reply, caller, [`thread:${threadId}`, `property:${property.id}`]);
  });

  route('POST /ai/rate', async ({ caller, body }) => {
    const conversation = await findConversation(db, caller, body.thread_id);
    await rateAnswer(db, conversation, body.messageId, body.helpful);
    await signalThread(context, {
      id: conversation.threadId,
      propertyId: conversation.property.id,
    });
    return DONE;
  });

  route(
    'POST /ai/conversation/email',
    async ({ caller, body }) => {
      const { threadId } = await findConversation(db, caller, body.thread_id);
      await db
        .updateTable('threads')
        .set((eb) => ({ email: body.email, mailedPosition: eb.ref('messageCount') }))
        .where('id', '=', threadId)
        .execute();
      return DONE;
    },
    { perMinute: 10 },
  );

  route('POST /ai/conversation/erase', async ({ caller, body }) => {
    const { threadId, property, guestId } = await findConversation(db, caller, body.thread_id);
    await eraseThread(context, { id: threadId, propertyId: property.id, guestId });
    return DONE;
  });

  route('POST /ai/conversation/save', async ({ caller, body }) => {
    await findConversation(db, caller, body.threadId, body.propertyId);
    return DONE;
  });
}

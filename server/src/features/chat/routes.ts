import { openEventStream, wantsEventStream } from '../../http/event-stream.ts';
import { DONE, type Router } from '../../http/router.ts';
import type { Context } from '../context.ts';
import { findConversation, resumeConversation } from './conversations.ts';
import { exchange } from './exchange.ts';
import { readHistory, readRun } from './history.ts';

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
      const result = await exchange(context, conversation, body);
      const run = { run_id: result.run_id, thread_id: result.thread_id };
      if (wantsEventStream(request)) {
        const stream = openEventStream(reply);
        stream.send('run', run);
        stream.send('delta', { text: result.response });
        stream.send('done', result);
        stream.end();
      }
      return run;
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

  route('POST /ai/conversation/save', async ({ caller, body }) => {
    await findConversation(db, caller, body.threadId, body.propertyId);
    return DONE;
  });
}

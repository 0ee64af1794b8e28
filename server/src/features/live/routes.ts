import { findConversation } from '../../domain/conversations/conversations.ts';
import type { Routes, Uses } from '../services.ts';

export const liveRoutes: Routes<Uses<'db' | 'streams'>> = (route, { db, streams }) => {
  route('GET /ai/events', async ({ caller, query, reply }) => {
    const { threads, property } = await findConversation(db, caller, query.threadId);
    const topics = threads.map(({ id }) => `thread:${id}` as const);
    return streams.follow(reply, caller, [...topics, `property:${property.id}`]);
  });

  route('GET /api/inbox/events', async ({ caller, reply }) =>
    streams.follow(reply, caller, [`user:${caller.id}`]),
  );
};

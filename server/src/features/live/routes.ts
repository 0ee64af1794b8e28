import { findConversation } from '../../domain/conversations/conversations.ts';
import type { Routes, Uses } from '../services.ts';

export const liveRoutes: Routes<Uses<'db' | 'streams'>> = (route, { db, streams }) => {
  route('GET /ai/events', async ({ caller, query, reply }) => {
    const { thread, property } = await findConversation(db, caller, query.threadId);
    return streams.follow(reply, caller, [`thread:${thread.id}`, `property:${property.id}`]);
  });

  route('GET /api/inbox/events', async ({ caller, reply }) =>
    streams.follow(reply, caller, [`user:${caller.id}`]),
  );
};

import { findConversation } from '../../domain/conversations/conversations.ts';
import type { Router } from '../../http/router.ts';
import type { Uses } from '../services.ts';

export function liveRoutes(route: Router, { db, streams }: Uses<'db' | 'streams'>): void {
  route('GET /ai/events', async ({ caller, query, reply }) => {
    const { threadId, property } = await findConversation(db, caller, query.threadId);
    return streams.follow(reply, caller, [`thread:${threadId}`, `property:${property.id}`]);
  });

  route('GET /api/inbox/events', async ({ caller, reply }) =>
    streams.follow(reply, caller, [`user:${caller.id}`]),
  );
}

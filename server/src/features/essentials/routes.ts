import { findConversation } from '../../domain/conversations/conversations.ts';
import { deleteNotice, listNotices, postNotice } from '../../domain/knowledge/notices.ts';
import { saveEssentials } from '../../domain/knowledge/save-facts.ts';
import { presentEssentials } from '../../domain/properties/essentials.ts';
import { authorize } from '../../domain/properties/permissions.ts';
import type { Routes, Uses } from '../services.ts';
import { readGuide } from './guide.ts';

export const essentialRoutes: Routes<Uses<'db' | 'write' | 'knowledge'>> = (
  route,
  { db, write, knowledge },
) => {
  route('GET /api/essentials/:propertyId', async ({ caller, params }) =>
    presentEssentials(await authorize(db, caller, 'essentials:read', params.propertyId)),
  );

  route('PUT /api/essentials/:propertyId', async ({ caller, params, body }) => {
    const { id } = await authorize(db, caller, 'essentials:write', params.propertyId);
    await write((tx) => saveEssentials(tx, id, body));
    // Read again, since a new door code may have narrowed other facts.
    const property = await authorize(db, caller, 'essentials:read', id);
    await knowledge.warm(property);
    return presentEssentials(property);
  });

  route('POST /api/essentials/details', ({ caller, body: { propertyIds, details } }) =>
    write(async (tx) => {
      // In one order everywhere, so that two writers cannot deadlock.
      for (const id of [...new Set(propertyIds)].sort()) {
        await authorize(tx, caller, 'essentials:write', id);
        await saveEssentials(tx, id, { details });
      }
    }),
  );

  route('GET /api/notices/:propertyId', async ({ caller, params }) =>
    listNotices(db, await authorize(db, caller, 'knowledge:read', params.propertyId)),
  );

  route('POST /api/notices', async ({ caller, body }) => {
    const property = await authorize(db, caller, 'knowledge:write', body.propertyId);
    return write((tx) => postNotice(tx, property, body));
  });

  route('DELETE /api/notices/:id', ({ caller, params }) =>
    write((tx) => deleteNotice(tx, caller, params.id)),
  );

  route('GET /ai/guide', { perMinute: 60 }, async ({ caller, query }) => {
    const conversation = await findConversation(db, caller, query.threadId);
    return readGuide(db, conversation, query.language ?? conversation.language);
  });
};

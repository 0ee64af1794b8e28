import { findConversation } from '../../domain/conversations/conversations.ts';
import { decideRequest, reopenRequest } from '../../domain/conversations/decide-request.ts';
import { listRequests } from '../../domain/conversations/list-requests.ts';
import { placeRequest } from '../../domain/conversations/place-request.ts';
import { extraToOrder, listExtras } from '../../domain/knowledge/extras.ts';
import { deleteOffer, saveOffer } from '../../domain/knowledge/offers.ts';
import type { Routes, Uses } from '../services.ts';

export const requestRoutes: Routes<Uses<'db' | 'write'>> = (route, { db, write }) => {
  route('GET /api/extras', ({ caller }) => listExtras(db, caller));

  route('POST /api/extras', async ({ caller, body }) => ({
    ...body,
    _id: await write((tx) => saveOffer(tx, caller, 'extra', body)),
  }));

  route('PUT /api/extras/:id', async ({ caller, params, body }) => ({
    ...body,
    _id: await write((tx) => saveOffer(tx, caller, 'extra', body, params.id)),
  }));

  route('DELETE /api/extras/:id', ({ caller, params }) =>
    write((tx) => deleteOffer(tx, caller, 'extra', params.id)),
  );

  route('POST /ai/request', { perMinute: 20 }, async ({ caller, body }) => {
    const conversation = await findConversation(db, caller, body.thread_id);
    const extra = await extraToOrder(db, conversation, body.extraId);
    const language = conversation.thread.language ?? body.language ?? conversation.language;
    const asked = { ...body, kind: 'extra' as const, language };
    const result = await write((tx) => placeRequest(tx, conversation, extra, asked));
    return { success: true as const, result };
  });

  route('GET /api/requests', ({ caller }) => listRequests(db, caller));

  route('POST /api/requests/:id/decision', ({ caller, params, body }) =>
    write((tx) => decideRequest(tx, caller, params.id, body)),
  );

  route('POST /api/requests/:id/reopen', ({ caller, params, body }) =>
    write((tx) => reopenRequest(tx, caller, params.id, body)),
  );
};

import { notFound } from '../../http/api-error.ts';
import { DONE, type Router } from '../../http/router.ts';
import { findConversation } from '../chat/conversations.ts';
import type { Context } from '../context.ts';
import { decideRequest } from './decide-request.ts';
import { deleteExtra, listExtras, offersAt, saveExtra } from './extras.ts';
import { listRequests } from './list-requests.ts';
import { placeRequest } from './place-request.ts';

export function requestRoutes(route: Router, context: Context): void {
  const { db } = context;

  route('GET /api/extras', ({ caller }) => listExtras(db, caller.id));

  route('POST /api/extras', ({ caller, body }) => saveExtra(db, caller.id, body));

  route('PUT /api/extras/:id', ({ caller, params, body }) =>
    saveExtra(db, caller.id, body, params.id),
  );

  route('DELETE /api/extras/:id', ({ caller, params }) =>
    deleteExtra(db, caller.id, params.id).then(() => DONE),
  );

  route(
    'POST /ai/request',
    async ({ caller, body: { thread_id, extraId, note } }) => {
      const conversation = await findConversation(db, caller, thread_id);
      const { property, clearance, language } = conversation;
      const extra = (await offersAt(db, property.id)).find(({ _id }) => _id === extraId);
      if (!extra || clearance === 'public') throw notFound('extra');
      const { name: title, price } = extra;
      const wish = { kind: 'extra' as const, subjectId: extraId, title, price, note };
      await placeRequest(context, conversation, wish, language);
      return DONE;
    },
    { perMinute: 20 },
  );

  route('GET /api/requests', ({ caller }) => listRequests(db, caller.id));

  route('POST /api/requests/:id/decision', ({ caller, params, body }) =>
    decideRequest(context, caller.user, params.id, body).then(() => DONE),
  );
}

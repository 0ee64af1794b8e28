import { notFound } from '../../http/api-error.ts';
import { DONE, type Router } from '../../http/router.ts';
import { findConversation } from '../chat/conversations.ts';
import type { Context } from '../context.ts';
import { managedProperty, propertyIdsOf } from '../properties/permissions.ts';
import { presentEssentials, saveEssentials } from './essentials.ts';
import { readGuide } from './guide.ts';
import { listNotices, postNotice } from './notices.ts';

export function essentialRoutes(route: Router, { db, bus, library }: Context): void {
  route('GET /api/essentials/:propertyId', async ({ caller, params }) =>
    presentEssentials(await managedProperty(db, caller.id, params.propertyId)),
  );

  route('PUT /api/essentials/:propertyId', async ({ caller, params, body }) => {
    const { id } = await managedProperty(db, caller.id, params.propertyId);
    const property = await db.transaction().execute((tx) => saveEssentials(tx, id, body));
    await library.prepare(property);
    await bus.publish(`property:${id}`);
    return presentEssentials(property);
  });

  route('GET /api/notices/:propertyId', async ({ caller, params }) =>
    listNotices(db, await managedProperty(db, caller.id, params.propertyId)),
  );

  route('POST /api/notices', async ({ caller, body }) => {
    const notice = await postNotice(
      db,
      await managedProperty(db, caller.id, body.propertyId),
      body,
    );
    await bus.publish(`property:${body.propertyId}`);
    return notice;
  });

  route('DELETE /api/notices/:id', async ({ caller, params }) => {
    const { propertyId } = await db
      .deleteFrom('notices')
      .where('id', '=', params.id)
      .where('propertyId', 'in', propertyIdsOf(db, caller.id))
      .returning('propertyId')
      .executeTakeFirstOrThrow(() => notFound('notice'));
    await bus.publish(`property:${propertyId}`);
    return DONE;
  });

  route(
    'GET /ai/guide',
    async ({ caller, query }) => {
      const conversation = await findConversation(db, caller, query.threadId);
      return {
        ...(await readGuide(db, conversation, query.language ?? conversation.language)),
        accessEndsAt: caller.kind === 'guest' ? caller.expiresAt : null,
      };
    },
    { perMinute: 60 },
  );
}

import { DONE, type Router } from '../../http/router.ts';
import type { Context } from '../context.ts';
import { managedProperty } from '../properties/permissions.ts';
import { dropOverride } from './faq-store.ts';
import { deleteSharedFaq, findSharedFaq, listSharedFaqs, saveSharedFaq } from './shared-faqs.ts';

export function sharedFaqRoutes(route: Router, { db }: Context): void {
  route('GET /api/shared-faqs', ({ caller }) => listSharedFaqs(db, caller.id));

  route('POST /api/shared-faqs', ({ caller, body }) =>
    db
      .transaction()
      .execute(async (tx) =>
        findSharedFaq(tx, caller.id, await saveSharedFaq(tx, caller.user, body)),
      ),
  );

  route('PUT /api/shared-faqs/:id', ({ caller, params, body }) =>
    db
      .transaction()
      .execute(async (tx) =>
        findSharedFaq(tx, caller.id, await saveSharedFaq(tx, caller.user, body, params.id)),
      ),
  );

  route('DELETE /api/shared-faqs/:id', async ({ caller, params }) => {
    await db.transaction().execute((tx) => deleteSharedFaq(tx, caller.user, params.id));
    return DONE;
  });

  route('POST /api/shared-faqs/:id/follow', async ({ caller, params, body }) => {
    const { id } = await managedProperty(db, caller.id, body.propertyId);
    await dropOverride(db, { propertyId: id, editor: caller.user }, params.id);
    return DONE;
  });
}

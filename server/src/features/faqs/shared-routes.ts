import { dropOverride } from '../../domain/knowledge/faq-store.ts';
import { importSharedFaqs } from '../../domain/knowledge/share-many.ts';
import {
  deleteSharedFaq,
  listSharedFaqs,
  saveSharedFaq,
} from '../../domain/knowledge/shared-faqs.ts';
import { authorize } from '../../domain/properties/permissions.ts';
import type { Routes, Uses } from '../services.ts';

export const sharedFaqRoutes: Routes<Uses<'db' | 'write'>> = (route, { db, write }) => {
  route('GET /api/shared-faqs', ({ caller }) => listSharedFaqs(db, caller.id));

  route('POST /api/shared-faqs', ({ caller, body }) =>
    write((tx) => saveSharedFaq(tx, caller, body)),
  );

  route(
    'POST /api/shared-faqs/import',
    { bodyLimit: 10 * 1024 * 1024, perMinute: 30 },
    ({ caller, body }) => write((tx) => importSharedFaqs(tx, caller, body)),
  );

  route('PUT /api/shared-faqs/:id', ({ caller, params, body }) =>
    write((tx) => saveSharedFaq(tx, caller, body, params.id)),
  );

  route('DELETE /api/shared-faqs/:id', ({ caller, params }) =>
    write((tx) => deleteSharedFaq(tx, caller, params.id)),
  );

  route('POST /api/shared-faqs/:id/follow', async ({ caller, params, body }) => {
    const { id } = await authorize(db, caller, 'knowledge:write', body.propertyId);
    await write((tx) => dropOverride(tx, { propertyId: id, editor: caller.user }, params.id));
  });
};

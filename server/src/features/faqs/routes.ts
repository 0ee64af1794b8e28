import { AppError } from '../../domain/base/errors.ts';
import { storeFaqPhoto } from '../../domain/knowledge/faq-photos.ts';
import { listRevisions } from '../../domain/knowledge/faq-revisions.ts';
import { readFaqs, reviseFaqs } from '../../domain/knowledge/faq-store.ts';
import { restoreFaq } from '../../domain/knowledge/restore-faq.ts';
import { authorize } from '../../domain/properties/permissions.ts';
import { readPhotoUpload } from '../../http/upload.ts';
import type { Routes, Uses } from '../services.ts';
import { findGaps } from './gaps.ts';
import { readFaqPhoto } from './read-photo.ts';

const WHOLE_LIST = { bodyLimit: 10 * 1024 * 1024 };

const etag = (version: number) => `"${version}"`;

/** A compressing proxy turns our tag into a weak one, which still names the same version. */
function satisfies(ifMatch: string, version: number): boolean {
  const tags = ifMatch.split(',').map((tag) => tag.trim().replace(/^W\//, ''));
  return tags.includes('*') || tags.includes(etag(version));
}

export const faqRoutes: Routes<Uses<'db' | 'write' | 'knowledge'>> = (
  route,
  { db, write, knowledge },
) => {
  route('GET /api/faq/:propertyId', async ({ caller, params, reply }) => {
    // The version is read before the list: in a race it is the older one, and a save is refused.
    const property = await authorize(db, caller, 'knowledge:read', params.propertyId);
    reply.header('etag', etag(property.faqVersion));
    return readFaqs(db, property.id);
  });

  route('POST /api/faq', WHOLE_LIST, async ({ caller, body, request, reply }) => {
    const { id } = await authorize(db, caller, 'knowledge:write', body.propertyId);
    const ifMatch = request.headers['if-match'] ?? '*';
    const { property, faqs } = await write((tx) =>
      reviseFaqs(tx, { propertyId: id, editor: caller.user }, (_, version) => {
        if (satisfies(ifMatch, version)) return body.questions;
        throw new AppError('STALE_VERSION', 'Someone else changed this list. Fetch it again.');
      }),
    );
    await knowledge.warm(property);
    reply.header('etag', etag(property.faqVersion));
    return faqs;
  });

  route('GET /api/faq/history', async ({ caller, query: { propertyId } }) => {
    if (!propertyId) return listRevisions(db, { ownerId: caller.id, propertyId: null });
    const { ownerId } = await authorize(db, caller, 'knowledge:read', propertyId);
    return listRevisions(db, { ownerId, propertyId });
  });

  route('POST /api/faq/restore', ({ caller, body }) => write((tx) => restoreFaq(tx, caller, body)));

  route('GET /api/faq/:propertyId/gaps', async ({ caller, params }) =>
    findGaps(knowledge, await authorize(db, caller, 'knowledge:read', params.propertyId)),
  );

  route('POST /api/faq/photos', { perMinute: 60 }, async ({ caller, request }) => {
    const { image } = await readPhotoUpload(request);
    return { _id: await storeFaqPhoto(db, caller.id, image) };
  });

  route('GET /ai/photos/:id', ({ caller, params, query }) =>
    readFaqPhoto(db, caller, params.id, query.propertyId),
  );
};

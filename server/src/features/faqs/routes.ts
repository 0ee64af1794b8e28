import { LIMITS } from '@porchlight/shared/rules/limits';
import { STARTER_TOPICS } from '@porchlight/shared/rules/starter-topics';
import type { Router } from '../../http/router.ts';
import { readUpload } from '../../http/upload.ts';
import type { Context } from '../context.ts';
import { managedProperty } from '../properties/permissions.ts';
import { readFaqPhoto, storeFaqPhoto } from './faq-photos.ts';
import { readFaqs, replaceFaqs } from './faq-store.ts';
import { listRevisions } from './history.ts';

const etag = (version: number) => `"${version}"`;

/** A compressing proxy turns our tag into a weak one, which still names the same version. */
function satisfies(ifMatch: string, version: number): boolean {
  const tags = ifMatch.split(',').map((tag) => tag.trim().replace(/^W\//, ''));
  return tags.includes('*') || tags.includes(etag(version));
}

export function faqRoutes(route: Router, { db, library }: Context): void {
  route('GET /api/faq/:propertyId', async ({ caller, params, reply }) => {
    // The version is read before the list: in a race it is the older one, and a save is refused.
    const property = await managedProperty(db, caller.id, params.propertyId);
    reply.header('etag', etag(property.faqVersion));
    return readFaqs(db, property.id);
  });

  route(
    'POST /api/faq',
    async ({ caller, body, request, reply }) => {
      const { id } = await managedProperty(db, caller.id, body.propertyId);
      const ifMatch = request.headers['if-match'] ?? '*';
      const { property, faqs } = await replaceFaqs(
        db,
        { propertyId: id, editor: caller.user },
        body.questions,
        (version) => satisfies(ifMatch, version),
      );
      await library.prepare(property);
      reply.header('etag', etag(property.faqVersion));
      return faqs;
    },
    { bodyLimit: 10 * 1024 * 1024 },
  );

  route('GET /api/faq/history', async ({ caller, query: { propertyId } }) => {
    if (!propertyId) return listRevisions(db, { ownerId: caller.id, propertyId: null });
    const { ownerId } = await managedProperty(db, caller.id, propertyId);
    return listRevisions(db, { ownerId, propertyId });
  });

  route('GET /api/faq/:propertyId/gaps', async ({ caller, params }) =>
    library.uncovered(await managedProperty(db, caller.id, params.propertyId), STARTER_TOPICS),
  );

  route(
    'POST /api/faq/photos',
    async ({ caller, request }) => {
      const { file } = await readUpload(request, LIMITS.photoMegabytes);
      return { _id: await storeFaqPhoto(db, caller.id, file) };
    },
    { perMinute: 60 },
  );

  route('GET /ai/photos/:id', ({ caller, params, query }) =>
    readFaqPhoto(db, caller, params.id, query.propertyId),
  );
}

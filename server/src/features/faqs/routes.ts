import type { Router } from '../../http/router.ts';
import type { Context } from '../context.ts';
import { managedProperty } from '../properties/permissions.ts';
import { readFaqs, replaceFaqs } from './faq-store.ts';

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
      const { property, faqs } = await replaceFaqs(db, id, body.questions, (version) =>
        satisfies(ifMatch, version),
      );
      await library.prepare(property);
      reply.header('etag', etag(property.faqVersion));
      return faqs;
    },
    { bodyLimit: 10 * 1024 * 1024 },
  );
}

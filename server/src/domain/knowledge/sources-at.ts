import type { Db, Row } from '../../db/schema.ts';
import { readFaqs } from './faq-store.ts';
import { listNotices } from './notices.ts';
import { offersAt } from './offers.ts';
import {
  factSources,
  faqSource,
  noteSources,
  noticeSource,
  offerSource,
  type Source,
} from './sources.ts';

/** With whether other properties have it too, which makes it their owner's to change. */
export type HomeSource = Source & { isShared?: boolean };

/** All that a home's guests may be shown of its host's words, the most needed first. */
export async function sourcesAt(db: Db, home: Row<'properties'>): Promise<HomeSource[]> {
  const faqs = await readFaqs(db, home.id);
  const offers = async (kind: 'extra' | 'tour') =>
    (await offersAt(db, kind, home.id)).map((offer) => ({
      ...offerSource(kind, offer.id, offer),
      isShared: offer.isShared,
    }));
  return [
    ...(await listNotices(db, home)).map(noticeSource),
    ...factSources(home),
    ...faqs.map((faq) => ({ ...faqSource(faq, home), isShared: faq.shared && !faq.overridden })),
    ...noteSources(home),
    ...(await offers('extra')),
    ...(await offers('tour')),
  ].filter(({ parts }) => parts.some((text) => /\p{L}/u.test(text)));
}

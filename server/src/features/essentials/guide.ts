import type { Guide } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { FACT_NAMES } from '@porchlight/shared/rules/facts';
import { maySee } from '@porchlight/shared/rules/visibility';
import type { Db } from '../../db/schema.ts';
import type { Conversation } from '../chat/conversations.ts';
import { readFaqs } from '../faqs/faq-store.ts';
import { liveTranslation } from '../faqs/translations.ts';
import { faqsFor } from '../knowledge/audience.ts';
import { momentAt } from '../properties/local-time.ts';
import { factsOf } from './facts.ts';
import { currentNotices } from './notices.ts';

export async function readGuide(
  db: Db,
  conversation: Conversation,
  language: Language,
): Promise<Omit<Guide, 'accessEndsAt'>> {
  const { property, clearance, doorCode, stay } = conversation;
  const facts = {
    ...factsOf(property),
    doorCode: doorCode ? { value: doorCode, visibility: 'stay' as const } : undefined,
  };
  const faqs = faqsFor(await readFaqs(db, property.id), property, conversation);
  const notices = await currentNotices(db, conversation);
  return {
    facts: FACT_NAMES.flatMap((name) => {
      const fact = facts[name];
      return fact && maySee(clearance, fact.visibility) ? { name, ...fact } : [];
    }),
    faqs: faqs.map((faq) => ({ ...faq, ...liveTranslation(faq, language) })),
    notices: notices.map((notice) => ({
      ...notice,
      endsAt: momentAt(property, notice.until, '24:00'),
    })),
    stayEndsAt: stay?.closesAt ?? null,
  };
}

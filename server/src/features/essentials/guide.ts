import type { Guide } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import { FACT_NAMES } from '@porchlight/shared/rules/facts';
import type { Db } from '../../db/schema.ts';
import type { Conversation } from '../../domain/conversations/conversations.ts';
import { faqsFor, tellDoorCode } from '../../domain/knowledge/entries.ts';
import { sectionsAt } from '../../domain/knowledge/faq-sections.ts';
import { readFaqs } from '../../domain/knowledge/faq-store.ts';
import { mayLeave } from '../../domain/knowledge/gate.ts';
import { entriesIn, noticesIn, sayIn, textOf } from '../../domain/knowledge/in-language.ts';
import { currentNotices } from '../../domain/knowledge/notices.ts';
import { factSources } from '../../domain/knowledge/sources.ts';
import { momentAt } from '../../domain/properties/local-time.ts';
import { factsOf } from '../../domain/properties/properties.ts';
import { guideDetails } from './guide-details.ts';

export async function readGuide(
  db: Db,
  conversation: Conversation,
  language: Language,
): Promise<Guide> {
  const { caller, property, doorCode, stay, stayTimes, preview } = conversation;
  // A guest's device keeps what it is sent here. A host's preview does not.
  const way = preview ? 'guide' : 'offline';
  const facts = {
    ...(stayTimes?.facts ?? factsOf(property)),
    doorCode: doorCode ? { value: doorCode, visibility: 'stay' as const } : undefined,
  };
  const written = await readFaqs(db, property.id);
  const placeOf = await sectionsAt(db, property.id);
  const sections = new Map(written.map((faq) => [faq._id, placeOf(faq).section]));
  const faqs = faqsFor(written, conversation, way);
  const outdated = faqs.flatMap((faq) => (stayTimes?.contradicts(faq) ? faq._id : []));
  const notices = await noticesIn(
    db,
    conversation,
    language,
    await currentNotices(db, conversation, way),
  );
  const sources = factSources(property);
  const say = await sayIn(db, language, sources);
  return {
    facts: FACT_NAMES.flatMap((name) => {
      const fact = facts[name];
      if (!fact || !mayLeave(fact, conversation, way)) return [];
      const source = sources.find((it) => it.name === name);
      if (!source)
        return { name, ...fact, value: tellDoorCode(fact.value, fact.visibility, conversation) };
      const { text, original } = textOf(source, say(source), conversation);
      return { name, ...fact, value: text, original };
    }),
    details: await guideDetails(db, conversation, language, way, faqs),
    faqs: (await entriesIn(db, conversation, language, faqs)).map(
      ({ before, isMachine, ...faq }) => ({
        ...faq,
        section: sections.get(faq._id) ?? 'other',
        note: outdated.includes(faq._id) ? serverText(language, 'stay.ownTime') : undefined,
        original: isMachine ? `${before.question}\n${before.answer}` : undefined,
      }),
    ),
    notices: notices.map((notice) => ({
      ...notice,
      endsAt: momentAt(property, notice.until, '24:00'),
    })),
    // A password that is kept from this guest does not make the network an open one.
    wifi:
      facts.wifiName && mayLeave(facts.wifiName, conversation, way)
        ? { isHidden: property.wifiHidden === 1, isOpen: !facts.wifiPassword }
        : undefined,
    accessEndsAt: caller.kind === 'guest' ? caller.expiresAt : null,
    stayEndsAt: stay?.closesAt ?? null,
  };
}

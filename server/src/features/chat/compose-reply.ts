import type { Faq, Offer, Outcome, Source } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import { narrowest, type Visibility } from '@porchlight/shared/rules/visibility';
import { detectLanguage } from '../../assistant/language.ts';
import type { Verdict } from '../../assistant/verdict.ts';
import { liveTranslation } from '../faqs/translations.ts';
import type { Conversation } from './conversations.ts';
import { emergencyNumber } from './emergency-numbers.ts';

export interface ComposedReply {
  author: 'assistant' | 'system';
  offer?: Offer;
  content: string;
  language: Language;
  outcome: Outcome;
  sources: Source[];
  visibility: Visibility;
  confidence: number | null;
  original: string | null;
  note: string | null;
}

function emergencyText({ property, clearance }: Conversation, language: Language): string {
  const number = emergencyNumber(property.country);
  const advice = number
    ? serverText(language, 'reply.emergency', { number })
    : serverText(language, 'reply.emergencyNoCountry');
  if (clearance === 'public') return advice;
  const address = `${property.name}, ${property.location}`;
  return `${advice}\n\n${serverText(language, 'reply.emergencyAddress', { address })}`;
}

/** Words a verdict. Every reply is the host's own text or a fixed one: nothing is generated. */
export function composeReply(
  verdict: Verdict<Faq>,
  conversation: Conversation,
  language: Language,
): ComposedReply {
  const found = 'entries' in verdict ? verdict.entries : [];
  const entries = found.map((faq) => ({ ...faq, ...liveTranslation(faq, language) }));
  const reply = {
    author: 'assistant' as const,
    language,
    outcome: verdict.outcome,
    confidence: 'confidence' in verdict ? verdict.confidence : null,
    original: null,
    note: null,
    sources: entries.map(({ _id, question }) => ({ _id, question })),
    visibility: narrowest(entries.map((entry) => entry.visibility)),
  };
  switch (verdict.outcome) {
    case 'answer': {
      const content = entries.map((entry) => entry.answer).join('\n\n');
      if (found.every((faq) => liveTranslation(faq, language))) return { ...reply, content };
      const written = detectLanguage(content, conversation.property.language);
      if (written === language) return { ...reply, content };
      const name = new Intl.DisplayNames(language, { type: 'language' }).of(written) ?? written;
      return {
        ...reply,
        content,
        language: written,
        note: serverText(language, 'reply.original', { language: name }),
      };
    }
    case 'emergency':
      return { ...reply, content: emergencyText(conversation, language) };
    case 'smalltalk': {
      const property = conversation.property.name;
      return { ...reply, content: serverText(language, `reply.${verdict.kind}`, { property }) };
    }
    case 'host':
      return conversation.hasPerson
        ? { ...reply, author: 'system', content: serverText(language, 'reply.passedOn') }
        : { ...reply, content: serverText(language, 'reply.host') };
    default:
      return { ...reply, content: serverText(language, `reply.${verdict.outcome}`) };
  }
}

/** An extra goes along with an answer. Where there is no answer, it is the reply. */
export function withOffer(reply: ComposedReply, offer: Offer | undefined): ComposedReply {
  if (!offer) return reply;
  if (reply.outcome === 'answer') return { ...reply, offer };
  return {
    ...reply,
    offer,
    outcome: 'suggest',
    content: serverText(reply.language, 'reply.offer'),
  };
}

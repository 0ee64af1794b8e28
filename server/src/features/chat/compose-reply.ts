import type { Message, Offer, Outcome, Source } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import { narrowest, type Visibility } from '@porchlight/shared/rules/visibility';
import { detectLanguage } from '../../assistant/language.ts';
import { tokenize } from '../../assistant/text/tokens.ts';
import type { Verdict } from '../../assistant/verdict.ts';
import { toJson } from '../../db/json.ts';
import type { Conversation } from '../../domain/conversations/conversations.ts';
import { type Knowledge, withDoorCode } from '../../domain/knowledge/entries.ts';
import { mayLeave } from '../../domain/knowledge/gate.ts';
import { liveTranslation } from '../../domain/knowledge/translations.ts';
import { factsOf } from '../../domain/properties/properties.ts';
import { emergencyNumber } from './emergency-numbers.ts';

export interface ComposedReply {
  author: 'assistant' | 'system';
  offer?: Offer;
  attachments: Pick<Message, 'photoIds' | 'notices' | 'needsPin'>;
  content: string;
  language: Language;
  outcome: Outcome;
  sources: Source[];
  visibility: Visibility;
  confidence: number | null;
  original?: Message['original'];
  note: string | null;
}

function emergencyText(
  conversation: Conversation,
  language: Language,
): Pick<ComposedReply, 'content' | 'visibility'> {
  const { property } = conversation;
  const number = emergencyNumber(property.country);
  const advice = number
    ? serverText(language, 'reply.emergency', { number })
    : serverText(language, 'reply.emergencyNoCountry');
  const { value, visibility } = factsOf(property).address ?? {
    value: property.location,
    visibility: 'guest',
  };
  if (!mayLeave({ visibility }, conversation, 'chat'))
    return { content: advice, visibility: 'public' };
  const address = `${property.name}, ${value}`;
  return {
    content: `${advice}\n\n${serverText(language, 'reply.emergencyAddress', { address })}`,
    visibility,
  };
}

/** Words a verdict. Every reply is the host's own text or a fixed one: nothing is generated. */
export function composeReply(
  verdict: Verdict<Knowledge>,
  conversation: Conversation,
  language: Language,
): ComposedReply {
  const found =
    'entries' in verdict ? verdict.entries.map((entry) => withDoorCode(entry, conversation)) : [];
  const entries = found.map((faq) => ({ ...faq, ...liveTranslation(faq, language) }));
  const reply = {
    author: 'assistant' as const,
    language,
    outcome: verdict.outcome,
    confidence: 'confidence' in verdict ? verdict.confidence : null,
    attachments: {},
    note: null,
    sources: entries.map(({ _id, question }) => ({ _id, question })),
    visibility: narrowest(entries.map((entry) => entry.visibility)),
  };
  switch (verdict.outcome) {
    case 'answer': {
      const content = entries.map((entry) => entry.answer).join('\n\n');
      const photoIds = found.flatMap((faq) => faq.photoIds);
      const answer = { ...reply, content, attachments: photoIds.length > 0 ? { photoIds } : {} };
      if (found.every((faq) => faq.essential !== 'own-words' && liveTranslation(faq, language)))
        return answer;
      const written = detectLanguage(tokenize(content), conversation.property.language);
      if (written === language) return answer;
      const name = new Intl.DisplayNames(language, { type: 'language' }).of(written) ?? written;
      return {
        ...answer,
        language: written,
        note: serverText(language, 'reply.original', { language: name }),
      };
    }
    case 'emergency':
      return { ...reply, ...emergencyText(conversation, language) };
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

export function replyColumns({ sources, offer, attachments, original, ...reply }: ComposedReply) {
  return {
    ...reply,
    sources: toJson(sources),
    offer: offer ? toJson(offer) : null,
    attachments: Object.values(attachments).some(Boolean) ? toJson(attachments) : null,
    original: original ? toJson(original) : null,
  };
}

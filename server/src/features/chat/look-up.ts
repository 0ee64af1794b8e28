import type { Analysis } from '../../assistant/analysis.ts';
import type { Verdict } from '../../assistant/verdict.ts';
import type { Conversation } from '../../domain/conversations/conversations.ts';
import type { Knowledge } from '../../domain/knowledge/entries.ts';
import type { KnowledgeCache } from '../../domain/knowledge/knowledge-cache.ts';

/** Judges a message against all that this reader may know. */
export async function lookUp(
  knowledge: KnowledgeCache,
  reader: Conversation,
  message: Analysis,
  faqId: string | undefined,
): Promise<Verdict<Knowledge>> {
  const assistant = await knowledge.assistantFor(reader.property, reader);
  const tapped = assistant.entries.find(({ _id }) => _id === faqId);
  if (tapped) return { outcome: 'answer', entries: [tapped], candidates: [tapped], confidence: 1 };

  const verdict = await assistant.consider(message);
  if (verdict.outcome !== 'suggest') return verdict;
  // An FAQ and an essential on one subject split the match, and neither would be sure enough alone.
  const [first, second] = verdict.entries;
  if (!first || !second || Boolean(first.essential) === Boolean(second.essential)) return verdict;
  const faqsOnly = await knowledge.assistantFor(reader.property, reader, 'faqs');
  const narrower = await faqsOnly.consider(message);
  const agrees =
    narrower.outcome === 'answer' &&
    narrower.entries.every((faq) => faq === first || faq === second);
  return agrees ? narrower : verdict;
}

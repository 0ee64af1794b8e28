import type { Verdict } from '../../assistant/verdict.ts';
import type { Row } from '../../db/schema.ts';
import type { Audience, Knowledge } from './audience.ts';
import type { Library } from './library.ts';

/** Judges a message against all that this audience may know. */
export async function lookUp(
  library: Library,
  reader: Audience & { property: Row<'properties'> },
  { message, faqId }: { message: string; faqId?: string },
  earlier: string[],
): Promise<Verdict<Knowledge>> {
  const assistant = await library.assistantFor(reader.property, reader);
  const tapped = assistant.entries.find(({ _id }) => _id === faqId);
  if (tapped) return { outcome: 'answer', entries: [tapped], candidates: [tapped], confidence: 1 };

  const verdict = await assistant.consider(message, earlier);
  if (verdict.outcome !== 'suggest') return verdict;
  // An FAQ and an essential on one subject split the match, and neither would be sure enough alone.
  const [first, second] = verdict.entries;
  if (!first || !second || Boolean(first.essential) === Boolean(second.essential)) return verdict;
  const faqsOnly = await library.assistantFor(reader.property, reader, 'faqs');
  const narrower = await faqsOnly.consider(message, earlier);
  const agrees =
    narrower.outcome === 'answer' &&
    narrower.entries.every((faq) => faq === first || faq === second);
  return agrees ? narrower : verdict;
}

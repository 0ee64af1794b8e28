import type { FaqContent, FaqInput } from '@porchlight/shared/contract';
import { DEFAULT_VISIBILITY, narrowest } from '@porchlight/shared/rules/visibility';
import type { KnownCodes } from '../../assistant/codes/known-codes.ts';
import { newId } from '../../db/secrets.ts';
import { AppError } from '../base/errors.ts';
import { mergeTranslations } from './faq-translations.ts';
import { safeVisibility } from './secrets.ts';

type Faq = FaqContent & { _id: string };

/** From the surest sign that two items are the same FAQ to the weakest. */
const IDENTITIES: ((item: FaqInput) => string | undefined)[] = [
  (item) => item._id,
  (item) => item.question && `${item.question}\0${item.answer}`,
  (item) => item.question,
];

function groupBy(faqs: Iterable<Faq>, identity: (item: FaqInput) => string | undefined) {
  const groups = new Map<string | undefined, Faq[]>();
  for (const faq of faqs) {
    const group = groups.get(identity(faq));
    if (group) group.push(faq);
    else groups.set(identity(faq), [faq]);
  }
  return groups;
}

/** Pairs each sent item with the stored FAQ that it continues, if any. */
function match(stored: readonly Faq[], sent: readonly FaqInput[]): Map<FaqInput, Faq> {
  const matches = new Map<FaqInput, Faq>();
  const unclaimed = new Set(stored);
  for (const identity of IDENTITIES) {
    const groups = groupBy(unclaimed, identity);
    for (const item of sent) {
      if (matches.has(item)) continue;
      const candidates = groups.get(identity(item)) ?? [];
      const faq = candidates.find((candidate) => unclaimed.has(candidate));
      if (!faq) continue;
      unclaimed.delete(faq);
      // Among look-alikes the pairing is a guess, and a guess must not publish a door code.
      const visibility = narrowest(candidates.map((candidate) => candidate.visibility));
      matches.set(item, { ...faq, visibility });
    }
  }
  return matches;
}

/**
 * The list that results from sending `sent` over `stored`. Fields left out keep their values, except
 * that an FAQ which gains a code is then for the stay only.
 */
export function mergeList(
  stored: readonly Faq[],
  sent: readonly FaqInput[],
  codes: KnownCodes,
): Faq[] {
  const matches = match(stored, sent);
  const namesakes = groupBy(stored, (item) => item.question);
  return sent.map((item, index) => {
    const earlier = matches.get(item);
    const question = item.question ?? earlier?.question;
    const answer = item.answer ?? earlier?.answer;
    if (!question || !answer) {
      throw new AppError('INVALID_INPUT', `questions.${index}: question and answer are required`);
    }
    const inherited = (namesakes.get(question) ?? []).map((faq) => faq.visibility);
    const usual = earlier?.visibility ?? narrowest([DEFAULT_VISIBILITY, ...inherited]);
    const translations = mergeTranslations({ question, answer }, earlier, item.translations);
    const wording = { question, answer, translations };
    return {
      ...wording,
      _id: earlier?._id ?? newId(),
      visibility: item.visibility ?? safeVisibility(wording, codes, usual, earlier),
      phrasings: item.phrasings ?? earlier?.phrasings ?? [],
      photoIds: item.photoIds ?? earlier?.photoIds ?? [],
    };
  });
}

import { LIMITS } from '@porchlight/shared/rules/limits';
import type { ReadFaq } from './faq.ts';
import { excerpt, type Warn } from './problem.ts';

const BREAKS = ['\n\n', '\n', '. ', ' '];

/** The FAQ itself if it can be saved, its parts if the answer is too long, else nothing. */
export function fitLimits(faq: ReadFaq, warn: Warn): ReadFaq[] {
  const { question, answer, visibility } = faq;
  const parts = splitAnswer(answer);
  const suffix = (part: number) => (parts.length > 1 ? ` (${part}/${parts.length})` : '');
  if (question.length + suffix(parts.length).length > LIMITS.question) {
    warn('questionTooLong', { question: excerpt(question), max: LIMITS.question });
    return [];
  }
  if (parts.length > 1) warn('answerSplit', { question: excerpt(question), max: LIMITS.answer });
  return parts.map((part, index) => ({
    ...(index === 0 ? faq : visibility && { visibility }),
    question: question + suffix(index + 1),
    answer: part,
  }));
}

function splitAnswer(answer: string): string[] {
  const parts: string[] = [];
  let rest = answer;
  while (rest.length > LIMITS.answer) {
    const most = rest.slice(0, LIMITS.answer).replace(/\p{Cs}$/u, '');
    const ends = BREAKS.map((mark) => most.lastIndexOf(mark) + 1);
    const end = ends.find((at) => at > LIMITS.answer / 2) ?? most.length;
    parts.push(rest.slice(0, end).trimEnd());
    rest = rest.slice(end).trimStart();
  }
  return [...parts, rest];
}

import { LIMITS } from '@porchlight/shared/rules/limits';

/** Guests' distinct wordings, each as one line that fits an FAQ's question. */
export function wordingsOf(questions: { text: string }[]): string[] {
  const lines = questions.map(({ text }) => text.replace(/\s+/g, ' ').slice(0, LIMITS.question));
  return [...new Set(lines)].slice(0, LIMITS.phrasings);
}

import { fold } from '@porchlight/shared/rules/fold';

/** Whether every word typed occurs in the texts, whatever the case and accents. */
export function matches(typed: string, ...texts: string[]): boolean {
  const haystack = fold(texts.join(' '));
  return fold(typed)
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}

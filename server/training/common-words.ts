import { fold } from '@porchlight/shared/rules/fold';
import { featureOf } from '../src/assistant/text/tokens.ts';
import { allTexts } from './phrases.ts';

/** One home's own password stands in that home alone. */
export function commonWords(): number[] {
  const counts = new Map<string, number>();
  for (const text of new Set(allTexts()))
    for (const word of new Set(fold(text).match(/\p{L}+(?:-\p{L}+)*/gu)))
      counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].flatMap(([word, count]) => (count > 1 ? featureOf(word) : []));
}

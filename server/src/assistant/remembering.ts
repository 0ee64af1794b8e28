import { LRUCache } from 'lru-cache';
import type { Embed } from './verdict.ts';

/** Keeps the vectors of recent texts. A message is read again as the one before the next. */
export function remembering(embed: Embed, max = 2000): Embed {
  const cache = new LRUCache<string, Float32Array>({ max });
  return async (texts) => {
    const known = texts.map((text) => cache.get(text));
    const missing = texts.filter((_, at) => !known[at]);
    const fresh = missing.length > 0 ? await embed(missing) : [];
    missing.forEach((text, at) => {
      cache.set(text, fresh[at]);
    });
    return known.map((vector) => vector ?? (fresh.shift() as Float32Array));
  };
}

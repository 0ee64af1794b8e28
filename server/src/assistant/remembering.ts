import { LRUCache } from 'lru-cache';
import type { Embed } from './verdict.ts';

/** Keeps the vectors of recent texts. Most words of a new question have been seen before. */
export function remembering(embed: Embed, max = 20_000): Embed {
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

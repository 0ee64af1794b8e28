import { LRUCache } from 'lru-cache';
import type { Model } from './verdict.ts';

type Run<Input> = (inputs: Input[]) => Promise<Float32Array[]>;

/** Keeps a network's recent results. */
function remembering<Input>(run: Run<Input>, max = 2000): Run<Input> {
  const cache = new LRUCache<string, Float32Array>({ max });
  return async (inputs) => {
    const known = inputs.map((input) => cache.get(JSON.stringify(input)));
    const missing = inputs.filter((_, at) => !known[at]);
    const fresh = missing.length > 0 ? await run(missing) : [];
    missing.forEach((input, at) => {
      cache.set(JSON.stringify(input), fresh[at]);
    });
    return known.map((vector) => vector ?? (fresh.shift() as Float32Array));
  };
}

/** A message is embedded again as the one before the next, and many guests write the same. */
export function withMemory(model: Model, max?: number): Model {
  return {
    embed: remembering((texts) => model.embed(texts), max),
    readNeeds: remembering((pairs) => model.readNeeds(pairs), max),
  };
}

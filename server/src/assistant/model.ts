import { LRUCache } from 'lru-cache';

/** A message after the previous one, or a sentence under its heading. */
export interface Passage {
  context: string;
  text: string;
}

/** One output for each input, or undefined where the network is missing, failing or too busy. */
type Network<Input> = (inputs: Input[]) => Promise<Float32Array[] | undefined>;

export type Embed = Network<Passage>;

export interface Model {
  /** Unit vectors. A message's lies near those of the passages that answer it. */
  embed: Embed;
  /** A score for each of the `NEEDS`. */
  readNeeds: Network<Passage>;
  /** The log odds that the FAQ answers the message. */
  check: Network<Passage & { faq: string }>;
}

const missing = async () => undefined;
export const NO_MODEL: Model = { embed: missing, readNeeds: missing, check: missing };

function remembering<Input>(run: Network<Input>, max: number): Network<Input> {
  const cache = new LRUCache<string, Float32Array>({ max });
  return async (inputs) => {
    const known = inputs.map((input) => cache.get(JSON.stringify(input)));
    const unknown = inputs.filter((_, at) => !known[at]);
    const fresh = unknown.length > 0 ? await run(unknown) : [];
    if (!fresh) return undefined;
    for (const [at, input] of unknown.entries()) cache.set(JSON.stringify(input), fresh[at]);
    return known.map((output) => output ?? (fresh.shift() as Float32Array));
  };
}

/** Keeps recent results: many guests write the same, and one message may be searched for twice. */
export function withMemory(model: Model, max = 2000): Model {
  return {
    embed: remembering((passages) => model.embed(passages), max),
    readNeeds: remembering((passages) => model.readNeeds(passages), max),
    check: remembering((pairs) => model.check(pairs), max),
  };
}

// These run millions of times a second. They take one array type only, which keeps them compiled tight.

export function dot(a: Float32Array, b: Float32Array): number {
  let even = 0;
  let odd = 0;
  let at = 1;
  for (; at < a.length; at += 2) {
    even += (a[at - 1] as number) * (b[at - 1] as number);
    odd += (a[at] as number) * (b[at] as number);
  }
  return even + odd + (at === a.length ? (a[at - 1] as number) * (b[at - 1] as number) : 0);
}

/** `target += scale * source`, in place. */
export function addScaled(target: Float32Array, source: Float32Array, scale: number): void {
  for (let at = 0; at < source.length; at++) {
    target[at] = (target[at] as number) + scale * (source[at] as number);
  }
}

export function softmax(scores: Float32Array): Float32Array {
  const odds = new Float32Array(scores.length);
  let top = -Infinity;
  let total = 0;
  for (let at = 0; at < scores.length; at++) top = Math.max(top, scores[at] as number);
  for (let at = 0; at < scores.length; at++) {
    odds[at] = Math.exp((scores[at] as number) - top);
    total += odds[at] as number;
  }
  for (let at = 0; at < odds.length; at++) odds[at] = (odds[at] as number) / total;
  return odds;
}

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** The highest of the items' scores, and never below 0. */
export function best<T>(items: readonly T[], score: (item: T) => number): number {
  return items.reduce((top, item) => Math.max(top, score(item)), 0);
}

/** The highest value in each position. */
export function envelope(vectors: readonly Float32Array[]): Float32Array {
  const highest = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) {
    for (let at = 0; at < highest.length; at++)
      highest[at] = Math.max(highest[at] as number, vector[at] as number);
  }
  return highest;
}

export type Numbers = ArrayLike<number>;

export function dot(a: Numbers, b: Numbers): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += (a[at] as number) * (b[at] as number);
  return total;
}

/** `target += scale * source`, in place. */
export function addScaled(target: Float32Array, source: Numbers, scale: number): void {
  for (let at = 0; at < source.length; at++) {
    target[at] = (target[at] as number) + scale * (source[at] as number);
  }
}

export function softmax(scores: Float32Array): Float32Array {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((a, b) => a + b, 0);
  return odds.map((odd) => odd / total);
}

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** The highest of the items' scores, and never below 0. */
export function best<T>(items: readonly T[], score: (item: T) => number): number {
  return items.reduce((top, item) => Math.max(top, score(item)), 0);
}

/** The highest value in each position. */
export function envelope(vectors: readonly Float32Array[]): Float32Array {
  const [first = new Float32Array(), ...rest] = vectors;
  return first.map((value, at) =>
    Math.max(
      value,
      best(rest, (vector) => vector[at] ?? 0),
    ),
  );
}

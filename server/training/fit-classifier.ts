import type { ClassifierWeights } from '../src/assistant/math/classifier.ts';
import { addScaled, softmax } from '../src/assistant/math/vectors.ts';
import { seededRandom, shuffled } from './seeded-random.ts';

export interface Example {
  label: string;
  features: ReadonlySet<number>;
  vector?: Float32Array;
  /** How much it counts towards `minExamples`. */
  support?: number;
}

/** One input: the row of weights that it feeds, and its value. */
type Input = [row: Float32Array, value: number];

/** Features are hidden at random, as a typo or another wording would hide them. */
const DROPOUT = 0.35;
/** Smaller weights are not stored. They are most of the file, and change few decisions. */
const KEEP_FROM = 0.3;

/** Softmax regression by gradient descent, with a falling rate. It trains the rows in place. */
function descend<T extends Example>(
  examples: readonly T[],
  labels: string[],
  inputsOf: (example: T, random: () => number) => Input[],
  { epochs, rate }: { epochs: number; rate: number },
): void {
  const random = seededRandom(1);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const example of shuffled(examples, random)) {
      const inputs = inputsOf(example, random);
      const scores = new Float32Array(labels.length);
      for (const [row, value] of inputs) addScaled(scores, row, value);
      const error = softmax(scores).map(
        (chance, at) => Number(labels[at] === example.label) - chance,
      );
      for (const [row, value] of inputs) addScaled(row, error, value * rate * (1 - epoch / epochs));
    }
  }
}

const hundredths = (weight: number) => Math.round(weight * 100);

function fitFeatures(
  examples: readonly Example[],
  labels: string[],
  minExamples: number,
): ClassifierWeights['features'] {
  const counts = new Map<number, number>();
  for (const { features, support = 1 } of examples)
    for (const feature of features) counts.set(feature, (counts.get(feature) ?? 0) + support);
  const isKnown = (feature: number) => (counts.get(feature) ?? 0) >= minExamples;
  const rows = new Map<number, Float32Array>();
  const rowOf = (feature: number) => {
    if (!rows.has(feature)) rows.set(feature, new Float32Array(labels.length));
    return rows.get(feature) as Float32Array;
  };
  descend(
    examples.map((example) => ({
      ...example,
      rows: [...example.features].filter(isKnown).map(rowOf),
    })),
    labels,
    (example, random) => {
      const value = 1 / Math.sqrt(example.features.size) / (1 - DROPOUT);
      return example.rows.filter(() => random() > DROPOUT).map((row) => [row, value]);
    },
    { epochs: 20, rate: 1 },
  );
  return [...rows].flatMap(([feature, row]) => {
    const pairs = [...row].flatMap((weight, at) =>
      Math.abs(weight) >= KEEP_FROM ? [at, hundredths(weight)] : [],
    );
    return pairs.length > 0 ? [feature, pairs.length / 2, ...pairs] : [];
  });
}

function fitDimensions(examples: readonly Example[], labels: string[]): number[][] {
  const rows = Array.from(examples[0]?.vector ?? [], () => new Float32Array(labels.length));
  const inputsOf = ({ vector }: Example) => rows.map((row, at): Input => [row, vector?.[at] ?? 0]);
  descend(examples, labels, inputsOf, { epochs: 15, rate: 1 });
  return rows.map((row) => Array.from(row, hundredths));
}

/** A feature counts once `minExamples` have it. Rare ones are most of a large set's file. */
export function fitClassifier(examples: readonly Example[], minExamples = 1): ClassifierWeights {
  const labels = [...new Set(examples.map(({ label }) => label))].sort();
  return {
    labels,
    features: fitFeatures(examples, labels, minExamples),
    dimensions: fitDimensions(examples, labels),
  };
}

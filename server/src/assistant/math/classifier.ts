import { dot, softmax } from './vectors.ts';

/** A trained classifier as it is stored. Weights are whole hundredths. */
export interface ClassifierWeights {
  labels: string[];
  /** For each text feature: label index, weight, label index, weight… */
  features: Record<string, number[]>;
  /** For each dimension of the embedding: a weight for each label. */
  dimensions: number[][];
}

/** How far each of the two independent opinions is trusted. */
export interface Trust {
  features: number;
  embedding: number;
}

/** Two logistic regressions over the same labels, one on text features and one on the embedding. */
export class Classifier {
  readonly labels: readonly string[];
  private readonly features: Map<string, number[]>;
  private readonly byLabel: Float32Array[];

  constructor(weights: ClassifierWeights) {
    this.labels = weights.labels;
    this.features = new Map(Object.entries(weights.features));
    this.byLabel = weights.labels.map((_, label) =>
      Float32Array.from(weights.dimensions, (row) => row[label] ?? 0),
    );
  }

  /** A probability for each label. */
  spread(features: ReadonlySet<string>, trust: Trust, embedding?: Float32Array): Float32Array {
    const scores = new Float32Array(this.labels.length);
    const scale = trust.features / 100 / Math.sqrt(features.size);
    for (const feature of features) {
      const pairs = this.features.get(feature);
      if (!pairs) continue;
      for (let at = 0; at < pairs.length; at += 2) {
        const label = pairs[at] as number;
        scores[label] = (scores[label] as number) + scale * (pairs[at + 1] as number);
      }
    }
    if (embedding) {
      this.byLabel.forEach((weights, label) => {
        scores[label] =
          (scores[label] as number) + (trust.embedding / 100) * dot(weights, embedding);
      });
    }
    return softmax(scores);
  }

  /** The share of a spread that falls on these labels. */
  share(spread: Float32Array, labels: readonly string[]): number {
    return labels.reduce((total, label) => total + (spread[this.labels.indexOf(label)] ?? 0), 0);
  }
}

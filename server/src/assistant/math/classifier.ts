import { dot, softmax } from './vectors.ts';

/** A trained classifier as it is stored. Weights are whole hundredths. */
export interface ClassifierWeights {
  labels: string[];
  /** One feature after another: its hash, its number of weights, and each one's label index and value. */
  features: number[];
  /** For each dimension of the embedding: a weight for each label. */
  dimensions: number[][];
}

/** How far each of the two independent opinions is trusted. */
interface Trust {
  features: number;
  embedding: number;
}

const FEATURES_ONLY: Trust = { features: 1.1, embedding: 0 };

/** Two logistic regressions over the same labels, one on text features and one on the embedding. */
export class Classifier {
  readonly labels: readonly string[];
  private readonly features: number[];
  /** Where in `features` each one's number of weights stands. */
  private readonly places = new Map<number, number>();
  private readonly byLabel: Float32Array[];

  constructor(weights: ClassifierWeights) {
    this.labels = weights.labels;
    this.features = weights.features;
    for (let at = 1; at < this.features.length; at += 2 + 2 * (this.features[at] as number))
      this.places.set(this.features[at - 1] as number, at);
    this.byLabel = weights.labels.map((_, label) =>
      Float32Array.from(weights.dimensions, (row) => row[label] ?? 0),
    );
  }

  /** A probability for each label. */
  spread(
    features: ReadonlySet<number>,
    trust = FEATURES_ONLY,
    embedding?: Float32Array,
  ): Float32Array {
    const scores = new Float32Array(this.labels.length);
    const scale = trust.features / 100 / Math.sqrt(features.size);
    for (const feature of features) {
      const place = this.places.get(feature);
      if (place === undefined) continue;
      const end = place + 2 * (this.features[place] as number);
      for (let at = place + 1; at < end; at += 2) {
        const label = this.features[at] as number;
        scores[label] = (scores[label] as number) + scale * (this.features[at + 1] as number);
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

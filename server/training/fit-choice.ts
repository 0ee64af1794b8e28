import { addScaled, dot, softmax } from '../src/assistant/math/vectors.ts';
import type { Signals } from '../src/assistant/signals.ts';

/** Options of which at least one is right. */
export type Choice = { signals: Signals; isRight: boolean }[];

const STEPS = 400;
const RATE = 0.15;

/**
 * Finds the weights under which the right options score highest: conditional logistic regression
 * by full-batch Adam. `penalty` pulls weights towards zero, against learning the tuning homes by heart.
 */
export function fitChoice(choices: readonly Choice[], penalty: number): Signals {
  const names = [...new Set(choices.flat().flatMap(({ signals }) => Object.keys(signals)))];
  const rows = choices.map((options) =>
    options.map(({ signals, isRight }) => ({
      isRight,
      values: Float32Array.from(names, (name) => signals[name] ?? 0),
    })),
  );
  const weights = new Float32Array(names.length);
  let momentum = new Float32Array(names.length);
  let energy = new Float32Array(names.length);

  for (let step = 1; step <= STEPS; step++) {
    const slope = weights.map((weight) => -penalty * weight);
    for (const options of rows) {
      const chances = softmax(Float32Array.from(options, ({ values }) => dot(weights, values)));
      const rightChance =
        dot(
          chances,
          options.map(({ isRight }) => Number(isRight)),
        ) + 1e-12;
      options.forEach(({ values, isRight }, at) => {
        addScaled(slope, values, (chances[at] ?? 0) * (Number(isRight) / rightChance - 1));
      });
    }
    momentum = momentum.map((value, at) => 0.9 * value + 0.1 * (slope[at] ?? 0));
    energy = energy.map((value, at) => 0.99 * value + 0.01 * (slope[at] ?? 0) ** 2);
    const direction = momentum.map(
      (value, at) => value / (Math.sqrt((energy[at] ?? 0) / (1 - 0.99 ** step)) + 1e-8),
    );
    addScaled(weights, direction, RATE * (1 - step / STEPS));
  }
  return Object.fromEntries(names.map((name, at) => [name, Number((weights[at] ?? 0).toFixed(3))]));
}

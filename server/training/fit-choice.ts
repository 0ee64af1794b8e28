import { addScaled, sum } from '../src/assistant/math/vectors.ts';
import type { Signals } from '../src/assistant/signals.ts';

/** Options of which at least one is right. */
export type Choice = {
  signals: Signals;
  isRight: boolean;
  /** Options in different groups share no weights. The group is put before each weight's name. */
  group?: string;
}[];

interface Option {
  isRight: boolean;
  places: Int32Array;
  values: Float32Array;
}

/** Adds the gradient of the log chance that a right option is chosen. */
function addSlope(slope: Float32Array, weights: Float32Array, options: readonly Option[]): void {
  const odds = options.map(({ places, values }) => {
    let score = 0;
    for (let at = 0; at < places.length; at++) {
      score += (weights[places[at] as number] as number) * (values[at] as number);
    }
    return Math.exp(score);
  });
  const total = sum(odds);
  const rightTotal = sum(odds.filter((_, at) => options[at]?.isRight));
  options.forEach(({ places, values, isRight }, option) => {
    const pull = (odds[option] as number) * (Number(isRight) / rightTotal - 1 / total);
    for (let at = 0; at < places.length; at++) {
      const place = places[at] as number;
      slope[place] = (slope[place] as number) + pull * (values[at] as number);
    }
  });
}

const STEPS = 300;
const RATE = 0.15;

/**
 * Finds the weights under which the right options score highest: conditional logistic regression
 * by full-batch Adam. `penalty` pulls weights towards zero, against learning the tuning homes by heart.
 */
export function fitChoice(choices: readonly Choice[], penalty: number): Signals {
  const places = new Map<string, number>();
  const placeOf = (name: string) => places.get(name) ?? places.set(name, places.size).size - 1;
  const rows = choices.map((options) =>
    options.map(({ signals, isRight, group = '' }) => ({
      isRight,
      places: Int32Array.from(Object.keys(signals), (name) => placeOf(group + name)),
      values: Float32Array.from(Object.values(signals)),
    })),
  );
  const names = [...places.keys()];
  const weights = new Float32Array(names.length);
  let momentum = new Float32Array(names.length);
  let energy = new Float32Array(names.length);

  for (let step = 1; step <= STEPS; step++) {
    const slope = weights.map((weight) => -penalty * weight);
    for (const options of rows) addSlope(slope, weights, options);
    momentum = momentum.map((value, at) => 0.9 * value + 0.1 * (slope[at] ?? 0));
    energy = energy.map((value, at) => 0.99 * value + 0.01 * (slope[at] ?? 0) ** 2);
    const direction = momentum.map(
      (value, at) => value / (Math.sqrt((energy[at] ?? 0) / (1 - 0.99 ** step)) + 1e-8),
    );
    addScaled(weights, direction, RATE * (1 - step / STEPS));
  }
  return Object.fromEntries(names.map((name, at) => [name, Number((weights[at] ?? 0).toFixed(3))]));
}

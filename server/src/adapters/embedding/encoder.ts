import { type Bert, startBert } from './bert.ts';
import type { Precision } from './bert-graph.ts';
import type { Runtime } from './runtime.ts';

export type Encoder = (texts: readonly string[]) => Promise<Float32Array[]>;

function toUnit(vector: Float32Array): Float32Array {
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}

/** Turns texts into unit vectors. */
export async function createEncoder(
  bert: Bert,
  runtime: Runtime,
  precision: Precision = 'int8',
): Promise<Encoder> {
  const run = await startBert(bert, runtime, precision);
  const sequenceOf = (text: string) => ({ ids: bert.tokenizer.encode(text).ids, from: 0 });
  return async (texts) => (await run(texts.map(sequenceOf))).map(toUnit);
}

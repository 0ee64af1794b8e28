import { type Bert, startBert } from './bert.ts';
import type { Precision } from './bert-graph.ts';
import { withAdapter } from './low-rank.ts';
import type { Runtime } from './runtime.ts';
import { openSafetensors } from './safetensors.ts';

export interface MessagePair {
  previous: string;
  text: string;
}

export type NeedReader = (pairs: readonly MessagePair[]) => Promise<Float32Array[]>;

/** As in training. */
const PREVIOUS_TOKENS = 30;

/** Scores each need for a message, with the adapter that `training/network` has fitted. */
export async function createNeedReader(
  bert: Bert,
  adapterFile: string,
  runtime: Runtime,
  precision: Precision = 'int8',
): Promise<NeedReader> {
  const adapter = openSafetensors(adapterFile);
  const tensors = withAdapter(bert.tensors, adapter);
  const run = await startBert({ ...bert, tensors }, runtime, precision);
  const head = adapter.tensor('head.weight').values;
  const biases = adapter.tensor('head.bias').values;

  function sequenceOf({ previous, text }: MessagePair) {
    const [start = 0, ...before] = bert.tokenizer.encode(previous).ids;
    const context = [start, ...before.slice(-PREVIOUS_TOKENS - 1)];
    return { ids: [...context, ...bert.tokenizer.encode(text).ids.slice(1)], from: context.length };
  }

  const scoresOf = (state: Float32Array) =>
    biases.map((bias, need) =>
      state.reduce((sum, value, at) => sum + value * (head[need * state.length + at] ?? 0), bias),
    );

  return async (pairs) => (await run(pairs.map(sequenceOf))).map(scoresOf);
}

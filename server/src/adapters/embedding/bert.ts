import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { type BertConfig, buildBertGraph, type Precision } from './bert-graph.ts';
import type { Runtime } from './runtime.ts';
import { openSafetensors, type Tensors } from './safetensors.ts';

export interface Bert {
  config: BertConfig;
  tokenizer: Tokenizer;
  tensors: Tensors;
}

export interface Sequence {
  ids: number[];
  /** The tokens before this one are context, and are left out of the mean. */
  from: number;
}

const MAX_TOKENS = 128;
const UNSEEN = -10_000;

export async function openBert(folder: string): Promise<Bert> {
  const readJson = async (name: string) => JSON.parse(await readFile(join(folder, name), 'utf8'));
  return {
    config: await readJson('config.json'),
    tokenizer: new Tokenizer(await readJson('tokenizer.json'), {}),
    tensors: openSafetensors(join(folder, 'model.safetensors')),
  };
}

function meanOf(states: Float32Array, width: number): Float32Array {
  const sum = new Float32Array(width);
  for (let start = 0; start < states.length; start += width) {
    for (let at = 0; at < width; at++) sum[at] = (sum[at] ?? 0) + (states[start + at] ?? 0);
  }
  return sum.map((value) => value / (states.length / width));
}

/** The closing token stays. */
const clipped = (ids: number[]) =>
  ids.length > MAX_TOKENS ? [...ids.slice(0, MAX_TOKENS - 1), ...ids.slice(-1)] : ids;

/** Returns a function from sequences to their mean hidden states. It blocks: run it in a worker. */
export async function startBert({ config, tensors }: Bert, runtime: Runtime, precision: Precision) {
  const session = await runtime.InferenceSession.create(
    buildBertGraph(tensors, config, precision),
    { intraOpNumThreads: 1 },
  );
  const width = config.hidden_size;
  const segment = tensors.tensor('embeddings.token_type_embeddings.weight').values;
  const positions = tensors
    .tensor('embeddings.position_embeddings.weight')
    .values.map((value, at) => value + (segment[at % width] ?? 0));
  const lengthOf = (pack: Sequence[]) => pack.reduce((total, { ids }) => total + ids.length, 0);

  /** Runs several sequences as one, in which each attends only to itself. */
  async function runPack(pack: Sequence[]): Promise<Float32Array[]> {
    const tokens = lengthOf(pack);
    const input = new Float32Array(tokens * width);
    const mask = new Float32Array(tokens * tokens).fill(UNSEEN);
    let next = 0;
    const spans = pack.map(({ ids, from }) => {
      const start = next;
      ids.forEach((id, position) => {
        const row = input.subarray(next * width, (next + 1) * width);
        tensors.readRow('embeddings.word_embeddings.weight', id, row);
        for (let at = 0; at < width; at++)
          row[at] = (row[at] ?? 0) + (positions[position * width + at] ?? 0);
        mask.fill(0, next * tokens + start, next * tokens + start + ids.length);
        next++;
      });
      return [(start + from) * width, next * width];
    });
    const outputs = await session.run({
      embeddings: new runtime.Tensor('float32', input, [1, tokens, width]),
      mask: new runtime.Tensor('float32', mask, [1, 1, tokens, tokens]),
    });
    const states = Object.values(outputs)[0]?.data as Float32Array;
    return spans.map((span) => meanOf(states.subarray(...span), width));
  }

  // Each run streams all the weights through the CPU, so few long runs beat many short ones.
  return async (sequences: readonly Sequence[]): Promise<Float32Array[]> => {
    const means: Float32Array[] = [];
    let pack: Sequence[] = [];
    for (const { ids: all, from } of sequences) {
      const ids = clipped(all);
      if (lengthOf(pack) + ids.length > MAX_TOKENS) {
        means.push(...(await runPack(pack)));
        pack = [];
      }
      pack.push({ ids, from });
    }
    return pack.length > 0 ? [...means, ...(await runPack(pack))] : means;
  };
}

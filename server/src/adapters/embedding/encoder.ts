import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import type * as Ort from 'onnxruntime-web';
import { type BertConfig, buildBertGraph, type Precision } from './bert-graph.ts';
import { openSafetensors } from './safetensors.ts';

export type Runtime = Pick<typeof Ort, 'InferenceSession' | 'Tensor'>;
export type Encoder = (texts: readonly string[]) => Promise<Float32Array[]>;

const MAX_TOKENS = 128;
const UNSEEN = -10_000;

/** The native runtime where it installed, else the same one in WebAssembly, about 3 times slower. */
export async function loadRuntime(): Promise<Runtime> {
  try {
    return await import('onnxruntime-node');
  } catch {
    const wasm = await import('onnxruntime-web');
    wasm.env.wasm.numThreads = 1;
    return wasm;
  }
}

function meanPool(states: Float32Array, width: number): Float32Array {
  const sum = new Float32Array(width);
  for (let start = 0; start < states.length; start += width) {
    for (let at = 0; at < width; at++) sum[at] = (sum[at] ?? 0) + (states[start + at] ?? 0);
  }
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}

/** Turns texts into unit vectors with the BERT model in `folder`. It blocks: run it in a worker. */
export async function createEncoder(
  folder: string,
  runtime: Runtime,
  precision: Precision = 'int8',
): Promise<Encoder> {
  const readJson = async (name: string) => JSON.parse(await readFile(join(folder, name), 'utf8'));
  const config: BertConfig = await readJson('config.json');
  const tokenizer = new Tokenizer(await readJson('tokenizer.json'), {});
  const tensors = openSafetensors(join(folder, 'model.safetensors'));
  const session = await runtime.InferenceSession.create(
    buildBertGraph(tensors, config, precision),
    {
      intraOpNumThreads: 1,
    },
  );

  const width = config.hidden_size;
  const segment = tensors.tensor('embeddings.token_type_embeddings.weight').values;
  const positions = tensors
    .tensor('embeddings.position_embeddings.weight')
    .values.map((value, at) => value + (segment[at % width] ?? 0));

  function tokenize(text: string): number[] {
    const { ids } = tokenizer.encode(text);
    return ids.length > MAX_TOKENS ? [...ids.slice(0, MAX_TOKENS - 1), ...ids.slice(-1)] : ids;
  }

  /** Runs several texts as one sequence, in which each attends only to itself. */
  async function encodePack(pack: number[][]): Promise<Float32Array[]> {
    const tokens = pack.flat().length;
    const input = new Float32Array(tokens * width);
    const mask = new Float32Array(tokens * tokens).fill(UNSEEN);
    let next = 0;
    const spans = pack.map((ids) => {
      const start = next;
      ids.forEach((id, position) => {
        const row = input.subarray(next * width, (next + 1) * width);
        tensors.readRow('embeddings.word_embeddings.weight', id, row);
        for (let at = 0; at < width; at++)
          row[at] = (row[at] ?? 0) + (positions[position * width + at] ?? 0);
        mask.fill(0, next * tokens + start, next * tokens + start + ids.length);
        next++;
      });
      return [start * width, next * width];
    });
    const outputs = await session.run({
      embeddings: new runtime.Tensor('float32', input, [1, tokens, width]),
      mask: new runtime.Tensor('float32', mask, [1, 1, tokens, tokens]),
    });
    const states = Object.values(outputs)[0]?.data as Float32Array;
    return spans.map((span) => meanPool(states.subarray(...span), width));
  }

  // Each run streams all the weights through the CPU, so few long runs beat many short ones.
  return async (texts) => {
    const vectors: Float32Array[] = [];
    let pack: number[][] = [];
    for (const ids of texts.map(tokenize)) {
      if (pack.flat().length + ids.length > MAX_TOKENS) {
        vectors.push(...(await encodePack(pack)));
        pack = [];
      }
      pack.push(ids);
    }
    return pack.length > 0 ? [...vectors, ...(await encodePack(pack))] : vectors;
  };
}

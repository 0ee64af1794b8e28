import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import type * as Ort from 'onnxruntime-web';
import { type BertConfig, buildBertGraph, type Precision } from './bert-graph.ts';
import { openSafetensors } from './safetensors.ts';

export type Runtime = Pick<typeof Ort, 'InferenceSession' | 'Tensor'>;
export type Encoder = (texts: readonly string[]) => Promise<Float32Array[]>;

const MAX_TOKENS = 128;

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
  for (let at = 0; at < states.length; at++) {
    sum[at % width] = (sum[at % width] ?? 0) + (states[at] ?? 0);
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

  async function encodeAlike(batch: number[][], tokens: number): Promise<Float32Array[]> {
    const size = tokens * width;
    const input = new Float32Array(batch.length * size);
    batch.flat().forEach((id, at) => {
      const row = input.subarray(at * width, (at + 1) * width);
      tensors.readRow('embeddings.word_embeddings.weight', id, row);
    });
    for (let at = 0; at < input.length; at++) {
      input[at] = (input[at] ?? 0) + (positions[at % size] ?? 0);
    }
    const embeddings = new runtime.Tensor('float32', input, [batch.length, tokens, width]);
    const states = Object.values(await session.run({ embeddings }))[0]?.data as Float32Array;
    return batch.map((_, at) => meanPool(states.subarray(at * size, (at + 1) * size), width));
  }

  return async (texts) => {
    // Texts of one length run together, which needs neither padding nor a mask.
    const tokenized = texts.map((text, at) => ({ at, ids: tokenize(text) }));
    const vectors: Float32Array[] = [];
    for (const tokens of new Set(tokenized.map(({ ids }) => ids.length))) {
      const alike = tokenized.filter(({ ids }) => ids.length === tokens);
      const results = await encodeAlike(
        alike.map(({ ids }) => ids),
        tokens,
      );
      alike.forEach(({ at }, index) => {
        vectors[at] = results[index] as Float32Array;
      });
    }
    return vectors;
  };
}

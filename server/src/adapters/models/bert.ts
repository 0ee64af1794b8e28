import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { type BertConfig, buildBertGraph, type Precision } from './bert-graph.ts';
import type { Runtime } from './runtime.ts';
import { openSafetensors, type Tensors } from './safetensors.ts';
import type { Sequence } from './sequences.ts';

export interface Bert {
  config: BertConfig;
  tensors: Tensors;
  /** The row of the position table that belongs to a text's first token. */
  firstPosition: number;
}

export interface RunningBert {
  /** Each sequence's mean hidden state. It blocks: run it in a worker. */
  run(sequences: readonly Sequence[]): Promise<Float32Array[]>;
  release(): Promise<void>;
}

/** Each run streams all the weights through the CPU, so short sequences go together, up to this many tokens. */
const PACK_TOKENS = 128;
const UNSEEN = -10_000;
/** More than two gain little on texts this short. */
const THREADS = Math.min(availableParallelism(), 2);

/** XLM-RoBERTa is BERT under other names, whose positions start later. */
export function openBert(folder: string): Bert {
  const config = JSON.parse(readFileSync(join(folder, 'config.json'), 'utf8'));
  const isRoberta = config.model_type === 'xlm-roberta';
  return {
    config,
    tensors: openSafetensors(join(folder, 'model.safetensors'), isRoberta ? 'roberta.' : ''),
    firstPosition: isRoberta ? 2 : 0,
  };
}

function meanOf(states: Float32Array, width: number): Float32Array {
  const sum = new Float32Array(width);
  for (let start = 0; start < states.length; start += width) {
    for (let at = 0; at < width; at++) sum[at] = (sum[at] ?? 0) + (states[start + at] ?? 0);
  }
  if (!sum.every(Number.isFinite)) throw new Error('its output is not a number');
  return sum.map((value) => value / (states.length / width));
}

const lengthOf = (pack: Sequence[]) => pack.reduce((total, { ids }) => total + ids.length, 0);

function packsOf(sequences: readonly Sequence[]): Sequence[][] {
  const packs: Sequence[][] = [];
  for (const sequence of sequences) {
    const last = packs.at(-1);
    if (last && lengthOf([...last, sequence]) <= PACK_TOKENS) last.push(sequence);
    else packs.push([sequence]);
  }
  return packs;
}

export async function startBert(
  { config, tensors, firstPosition }: Bert,
  runtime: Runtime,
  precision: Precision,
): Promise<RunningBert> {
  const session = await runtime.InferenceSession.create(
    buildBertGraph(tensors, config, precision),
    { intraOpNumThreads: THREADS, extra: { session: { intra_op: { allow_spinning: '0' } } } },
  );
  const width = config.hidden_size;
  const segment = tensors.tensor('embeddings.token_type_embeddings.weight').values;
  const positions = tensors
    .tensor('embeddings.position_embeddings.weight')
    .values.subarray(firstPosition * width)
    .map((value, at) => value + (segment[at % width] ?? 0));

  /** Runs several sequences as one, in which each attends only to itself. */
  async function runPack(pack: Sequence[]): Promise<Float32Array[]> {
    const tokens = lengthOf(pack);
    const input = new Float32Array(tokens * width);
    const mask = new Float32Array(tokens * tokens).fill(UNSEEN);
    let next = 0;
    const spans = pack.map(({ ids, start, end }) => {
      const first = next;
      ids.forEach((id, position) => {
        const row = input.subarray(next * width, (next + 1) * width);
        tensors.readRow('embeddings.word_embeddings.weight', id, row);
        for (let at = 0; at < width; at++)
          row[at] = (row[at] ?? 0) + (positions[position * width + at] ?? 0);
        mask.fill(0, next * tokens + first, next * tokens + first + ids.length);
        next++;
      });
      return [(first + start) * width, (first + end) * width];
    });
    tensors.assertUnchanged();
    const outputs = await session.run({
      embeddings: new runtime.Tensor('float32', input, [1, tokens, width]),
      mask: new runtime.Tensor('float32', mask, [1, 1, tokens, tokens]),
    });
    const states = Object.values(outputs)[0]?.data as Float32Array;
    return spans.map((span) => meanOf(states.subarray(...span), width));
  }

  return {
    async run(sequences) {
      const means: Float32Array[] = [];
      for (const pack of packsOf(sequences)) means.push(...(await runPack(pack)));
      return means;
    },
    async release() {
      await session.release();
      tensors.close();
    },
  };
}

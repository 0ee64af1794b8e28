import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { DIST } from '../package-root.ts';
import { openBert, type RunningBert, startBert } from './bert.ts';
import type { Precision } from './bert-graph.ts';
import { withAdapter } from './low-rank.ts';
import { loadRuntime } from './runtime.ts';
import { openSafetensors, type Tensors } from './safetensors.ts';
import {
  type Pair,
  type Passage,
  pairSequence,
  passageSequence,
  type Sequence,
} from './sequences.ts';

/** Each is a base model with an adapter of that name, which `training/network` has fitted. */
export type NetworkName = 'embedder' | 'needs' | 'reader';

export const adapterFile = (name: NetworkName, folder = join(DIST, 'server')): string =>
  join(folder, `${name}.safetensors`);

/** From a mean state to the adapter's scores, or to a unit vector if it has no head. */
function headOf(adapter: Tensors): (state: Float32Array) => Float32Array {
  if (!adapter.has('head.weight')) {
    return (state) => {
      const length = Math.hypot(...state);
      return state.map((value) => value / length);
    };
  }
  const weights = adapter.tensor('head.weight').values;
  const biases = adapter.tensor('head.bias').values;
  return (state) =>
    biases.map((bias, row) =>
      state.reduce((sum, value, at) => sum + value * (weights[row * state.length + at] ?? 0), bias),
    );
}

/** The assistant's three networks. They block: a server runs them in a worker. */
export class Networks {
  private readonly running = new Map<NetworkName, RunningBert>();
  /** Both base models have the same vocabulary, which takes more memory than their graphs. */
  private tokenizer: Tokenizer | undefined;

  constructor(
    private readonly adapters?: string,
    private readonly precision: Precision = 'int8',
  ) {}

  async loadEmbedder(folder: string): Promise<void> {
    await this.start('embedder', folder);
    await this.start('needs', folder);
    const vocabulary = join(folder, 'tokenizer.json');
    this.tokenizer ??= new Tokenizer(JSON.parse(readFileSync(vocabulary, 'utf8')), {});
  }

  loadReader(folder: string): Promise<void> {
    return this.start('reader', folder);
  }

  readonly embed = (passages: Passage[]) => this.run('embedder', passages, passageSequence);
  readonly readNeeds = (passages: Passage[]) => this.run('needs', passages, passageSequence);
  readonly check = (pairs: Pair[]) => this.run('reader', pairs, pairSequence);

  private async run<Input>(
    name: NetworkName,
    inputs: Input[],
    sequenceOf: (input: Input, tokenizer: Tokenizer) => Sequence,
  ): Promise<Float32Array[]> {
    const [network, tokenizer] = [this.running.get(name), this.tokenizer];
    if (!network || !tokenizer) throw new Error('its thread has stopped');
    return network.run(inputs.map((input) => sequenceOf(input, tokenizer)));
  }

  private async start(name: NetworkName, folder: string): Promise<void> {
    const base = openBert(folder);
    const adapter = openSafetensors(adapterFile(name, this.adapters));
    const tensors = withAdapter(base.tensors, adapter);
    const head = headOf(adapter);
    const { run, release } = await startBert(
      { ...base, tensors },
      await loadRuntime(),
      this.precision,
    ).finally(adapter.close);
    const earlier = this.running.get(name);
    this.running.set(name, { run: async (sequences) => (await run(sequences)).map(head), release });
    await earlier?.release();
  }
}

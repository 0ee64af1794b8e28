import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AssistantMode } from '@porchlight/shared/contract';
import { Piscina } from 'piscina';
import { DIST } from '../package-root.ts';
import { batched } from './batched.ts';
import { downloadModel } from './download.ts';
import { MULTILINGUAL_MINILM } from './model-files.ts';
import type { MessagePair } from './need-reader.ts';

export interface ModelSettings {
  /** `off`, a folder that holds the model's files, or undefined to download them. */
  embeddingModel: string | undefined;
  modelDir: string;
  hubUrl: string;
}

/** Each thread holds its own copy of the model, and one core is left to the server. */
const THREADS = availableParallelism() > 3 ? 2 : 1;
const FIRST_RETRY_MS = 15_000;
const LONGEST_RETRY_MS = 30 * 60_000;

const reasonOf = (error: unknown): string =>
  error instanceof Error ? (error.cause ? reasonOf(error.cause) : error.message) : String(error);

/** The embedding model through its life: downloading, loading, serving from worker threads. */
export class EmbeddingModel {
  mode: AssistantMode = 'loading';
  /** The downloaded share, 0 to 1. */
  progress = 0;
  /** Names the vectors that this model makes, for caching them. */
  readonly id: string;
  /** Resolves when the first try to load has ended, either way. Retries go on behind it. */
  readonly ready: Promise<void>;

  private pool: Piscina<unknown[], Float32Array[]> | undefined;
  private readonly closing = new AbortController();

  constructor(
    private readonly settings: ModelSettings,
    private readonly announce: (line: string) => void,
  ) {
    const { name, revision } = MULTILINGUAL_MINILM;
    this.id = `${settings.embeddingModel ?? `${name}@${revision}`} int8`;
    if (settings.embeddingModel === 'off') this.mode = 'keyword';
    this.ready = this.mode === 'loading' ? this.load(FIRST_RETRY_MS) : Promise.resolve();
  }

  readonly embed = this.task<string>('default');
  readonly readNeeds = this.task<MessagePair>('readNeeds');

  async close(): Promise<void> {
    this.closing.abort();
    await this.ready;
    // Ending a thread in the middle of a native call would take the process with it.
    await this.pool?.close();
  }

  /** One of the worker's exports. */
  private task<Input>(name: string) {
    return batched<Input>(
      (inputs) =>
        this.pool?.run(inputs, { name }) ?? Promise.reject(new Error('The model is not loaded.')),
      THREADS,
    );
  }

  private async load(retryMs: number): Promise<void> {
    const { signal } = this.closing;
    try {
      const folder = this.settings.embeddingModel ?? (await this.download());
      signal.throwIfAborted();
      this.progress = 1;
      this.pool = new Piscina({
        filename: join(DIST, 'server', 'embedding-worker.js'),
        workerData: folder,
        minThreads: THREADS,
        maxThreads: THREADS,
      });
      await Promise.all(Array.from({ length: THREADS }, () => this.embed(['ready'])));
      this.mode = 'semantic';
      this.announce('The assistant’s model is ready.');
    } catch (error) {
      await this.pool?.destroy();
      this.pool = undefined;
      if (signal.aborted) return;
      this.mode = 'keyword';
      this.announce(
        `The assistant’s model is unavailable (${reasonOf(error)}). Answering by keywords meanwhile.`,
      );
      sleep(retryMs, undefined, { signal, ref: false }).then(
        () => this.load(Math.min(retryMs * 2, LONGEST_RETRY_MS)),
        () => {},
      );
    }
  }

  private download(): Promise<string> {
    return downloadModel(MULTILINGUAL_MINILM, {
      ...this.settings,
      signal: this.closing.signal,
      onProgress: (share) => {
        if (Math.floor(share * 5) > Math.floor(this.progress * 5)) {
          this.announce(`Downloading the assistant’s model: ${Math.floor(share * 100)}%`);
        }
        this.progress = share;
      },
    });
  }
}

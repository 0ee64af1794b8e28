import { setTimeout as sleep } from 'node:timers/promises';
import type { ModelStatus } from '@porchlight/shared/contract';
import { checkFolder, type DownloadOptions, downloadModel } from './download.ts';
import type { ModelFiles } from './model-files.ts';

interface Options extends Pick<DownloadOptions, 'modelDir' | 'hubUrl'> {
  files: ModelFiles;
  /** `off`, a folder that holds the files, or undefined to download them. */
  source: string | undefined;
  /** What it is called in the lines for the person who runs the server, and what its loss means. */
  title: string;
  meanwhile: string;
  announce(line: string): void;
  load(folder: string): Promise<unknown>;
  signal: AbortSignal;
}

const FIRST_RETRY_MS = 15_000;
const LONGEST_RETRY_MS = 30 * 60_000;

const reasonOf = (error: unknown): string =>
  error instanceof Error ? (error.cause ? reasonOf(error.cause) : error.message) : String(error);

/** One model through its life: fetched, checked, loaded, and after a failure all that again. */
export class PinnedModel {
  readonly status: ModelStatus;
  private firstTry: Promise<void> | undefined;
  private retryMs = FIRST_RETRY_MS;
  /** Why a file is being fetched again, which a failure to fetch it must not hide. */
  private damage: string | undefined;

  constructor(private readonly options: Options) {
    const state = options.source === 'off' ? 'off' : 'loading';
    this.status = { state, progress: 0, problem: null };
  }

  get isReady(): boolean {
    return this.status.state === 'ready';
  }

  /** Resolves when the first try has ended, either way. Retries go on behind it. */
  start(): Promise<void> {
    this.firstTry ??= this.status.state === 'off' ? Promise.resolve() : this.load();
    return this.firstTry;
  }

  /** The work's result, or undefined if the model is not ready or fails at it. */
  async use<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return this.isReady ? await work() : undefined;
    } catch (error) {
      if (this.isReady) this.fail(error);
      return undefined;
    }
  }

  private async load(): Promise<void> {
    const { source, files, title, announce, load, signal } = this.options;
    try {
      const folder = source ? await checkFolder(files, source) : await this.download();
      signal.throwIfAborted();
      this.status.progress = 1;
      await load(folder);
      this.damage = undefined;
      Object.assign(this.status, { state: 'ready', problem: null });
      announce(`The ${title} is ready.`);
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    const { title, meanwhile, announce, signal } = this.options;
    if (signal.aborted) return;
    const problem = [this.damage, reasonOf(error)].filter(Boolean).join('; ');
    Object.assign(this.status, { state: 'failed', problem });
    announce(`The ${title} is unavailable (${problem}). ${meanwhile}`);
    sleep(this.retryMs, undefined, { signal, ref: false }).then(
      () => this.load(),
      () => {},
    );
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
  }

  private download(): Promise<string> {
    const { files, title, announce } = this.options;
    return downloadModel(files, {
      ...this.options,
      onDamage: (problem) => {
        this.damage = problem;
        Object.assign(this.status, { state: 'loading', progress: 0, problem });
        announce(`The ${title} is being fetched again: ${problem}.`);
      },
      onProgress: (share) => {
        if (Math.floor(share * 5) > Math.floor(this.status.progress * 5))
          announce(`Downloading the ${title}: ${Math.floor(share * 100)}%`);
        this.status.progress = share;
      },
    });
  }
}

import { join } from 'node:path';
import { Piscina } from 'piscina';
import { DIST } from './package-root.ts';

/** Runs what would hold up guests, such as reading a PDF, in threads that end when they are idle. */
export class WorkerPool {
  private pool?: Piscina;

  /** A function that a worker's module exports. `module` is its entry's name in `vite.config.ts`. */
  task<Run extends (input: never) => Promise<unknown>>(module: string, name: string) {
    const filename = join(DIST, 'server', `${module}.js`);
    return (input: Parameters<Run>[0], signal?: AbortSignal): Promise<Awaited<ReturnType<Run>>> => {
      this.pool ??= new Piscina({
        minThreads: 0,
        maxThreads: 2,
        idleTimeout: 10_000,
        resourceLimits: { maxOldGenerationSizeMb: 1024 },
      }) // A thread that dies fails its task, which is where it is reported.
        .on('error', () => {});
      return this.pool.run(input, { filename, name, signal });
    };
  }

  async close(): Promise<void> {
    await this.pool?.close();
  }
}

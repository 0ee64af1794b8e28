import { join } from 'node:path';
import { Piscina } from 'piscina';
import { DIST } from '../../adapters/package-root.ts';
import { Capacity } from '../../http/capacity.ts';
import type * as worker from './chore-worker.ts';

type Worker = typeof worker;

/** Runs what would hold up guests, such as reading a PDF, in threads that end when they are idle. */
export class Chores {
  private pool?: Piscina;
  private readonly capacity = new Capacity(20, 'Too many files are being read. Try again shortly.');

  run<Name extends keyof Worker>(
    name: Name,
    task: Parameters<Worker[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Worker[Name]>>> {
    this.pool ??= new Piscina({
      filename: join(DIST, 'server', 'chore-worker.js'),
      minThreads: 0,
      maxThreads: 2,
      idleTimeout: 10_000,
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    }) // A thread that dies fails its task, which is where it is reported.
      .on('error', () => {});
    const { pool } = this;
    return this.capacity.run(() => pool.run(task, { name, signal }));
  }

  async close(): Promise<void> {
    await this.pool?.close();
  }
}

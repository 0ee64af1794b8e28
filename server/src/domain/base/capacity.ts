import { AppError } from './errors.ts';

/** Lets a limited number of tasks be under way, and refuses the next at once instead of queueing it. */
export class Capacity {
  inUse = 0;

  constructor(
    private readonly limit: number,
    private readonly refusal: string,
  ) {}

  async run<T>(task: () => Promise<T>): Promise<T> {
    if (this.inUse >= this.limit)
      throw new AppError('BUSY', this.refusal, { retryAfterSeconds: 2 });
    this.inUse++;
    try {
      return await task();
    } finally {
      this.inUse--;
    }
  }
}

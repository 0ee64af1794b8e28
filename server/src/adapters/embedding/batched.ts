import { setImmediate } from 'node:timers/promises';

type Run<Input> = (inputs: Input[]) => Promise<Float32Array[]>;

interface Call<Input> {
  inputs: Input[];
  resolve(vectors: Float32Array[]): void;
  reject(error: unknown): void;
}

const MAX_CALLS = 8;

/** One at a time: each caller goes on to rank and store, and other requests must get a turn between. */
async function handOut(calls: Call<unknown>[], vectors: Float32Array[]): Promise<void> {
  for (const { inputs, resolve } of calls) {
    resolve(vectors.splice(0, inputs.length));
    await setImmediate();
  }
}

/** Calls that arrive while every thread is busy go together in the next run, which costs less than a run each. */
export function batched<Input>(run: Run<Input>, threads: number): Run<Input> {
  const waiting: Call<Input>[] = [];
  let running = 0;
  let handedOut = Promise.resolve();

  async function drain(): Promise<void> {
    running++;
    while (waiting.length > 0) {
      const calls = waiting.splice(0, MAX_CALLS);
      try {
        const vectors = await run(calls.flatMap(({ inputs }) => inputs));
        // Node.js accepts one connection a turn, so a backlog of runs must not make turns longer.
        handedOut = handedOut.then(() => handOut(calls, vectors));
      } catch (error) {
        for (const { reject } of calls) reject(error);
      }
    }
    running--;
  }

  return (inputs) =>
    new Promise((resolve, reject) => {
      waiting.push({ inputs, resolve, reject });
      if (running < threads) drain();
    });
}

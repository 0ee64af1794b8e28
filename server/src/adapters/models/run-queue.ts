import { setImmediate as nextTurn } from 'node:timers/promises';

/** One output for each input, or undefined if they could not be had. It never rejects. */
export type Run<Input> = (inputs: Input[]) => Promise<Float32Array[] | undefined>;

export interface LaneLimits {
  /** Calls that wait go together in one run, which costs less than a run each. */
  callsAtOnce?: number;
  /** A call beyond this many, or one that has waited this long, gets undefined. */
  maxWaiting?: number;
  maxWaitMs?: number;
  onSkip?: () => void;
}

interface Call<Input> {
  inputs: Input[];
  timeout: NodeJS.Timeout | undefined;
  resolve(outputs: Float32Array[] | undefined): void;
}

/** One at a time: each caller goes on to rank and store, and other requests must get a turn between. */
async function handOut(calls: Call<unknown>[], outputs: Float32Array[] | undefined): Promise<void> {
  for (const { inputs, resolve } of calls) {
    resolve(outputs?.splice(0, inputs.length));
    await nextTurn();
  }
}

/** Shares one thread among lanes of work. A lane runs only while those opened before it are empty. */
export class RunQueue {
  private readonly lanes: { waiting: unknown[]; runNext(): Promise<void> }[] = [];
  private isRunning = false;
  private handedOut = Promise.resolve();

  lane<Input>(run: Run<Input>, limits: LaneLimits = {}): Run<Input> {
    const { callsAtOnce = 1, maxWaiting = Infinity, maxWaitMs, onSkip } = limits;
    const waiting: Call<Input>[] = [];
    const runNext = async () => {
      const calls = waiting.splice(0, callsAtOnce);
      for (const { timeout } of calls) clearTimeout(timeout);
      const outputs = await run(calls.flatMap(({ inputs }) => inputs));
      // Node.js accepts one connection a turn, so a backlog of runs must not make turns longer.
      this.handedOut = this.handedOut.then(() => handOut(calls, outputs));
    };
    this.lanes.push({ waiting, runNext });

    const skip = (resolve: Call<Input>['resolve'] | undefined) => {
      onSkip?.();
      resolve?.(undefined);
    };
    // Every call waits equally long, so the one that gives up is the first.
    const giveUp = () => skip(waiting.shift()?.resolve);
    return (inputs) =>
      new Promise((resolve) => {
        if (waiting.length >= maxWaiting) return skip(resolve);
        const timeout = maxWaitMs === undefined ? undefined : setTimeout(giveUp, maxWaitMs);
        waiting.push({ inputs, timeout, resolve });
        if (!this.isRunning) this.drain();
      });
  }

  private async drain(): Promise<void> {
    this.isRunning = true;
    const first = () => this.lanes.find(({ waiting }) => waiting.length > 0);
    for (let lane = first(); lane; lane = first()) await lane.runNext();
    this.isRunning = false;
  }
}

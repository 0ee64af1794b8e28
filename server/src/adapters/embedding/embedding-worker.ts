import { workerData } from 'piscina';
import { createEncoder, type Encoder, loadRuntime } from './encoder.ts';

let encoder: Promise<Encoder> | undefined;

/** Loads on the first task, so that a broken model fails that task instead of the thread. */
export default async function embed(texts: string[]): Promise<Float32Array[]> {
  encoder ??= loadRuntime().then((runtime) => createEncoder(workerData as string, runtime));
  return (await encoder)(texts);
}

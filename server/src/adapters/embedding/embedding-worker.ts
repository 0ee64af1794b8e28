import { workerData } from 'piscina';
import type { MessagePair } from './need-reader.ts';
import { loadNetworks, type Networks } from './networks.ts';

let loading: Promise<Networks> | undefined;

/** Loads on the first task, so that a broken model fails that task instead of the thread. */
function networks(): Promise<Networks> {
  loading ??= loadNetworks(workerData as string);
  return loading;
}

export default async function embed(texts: string[]): Promise<Float32Array[]> {
  return (await networks()).embed(texts);
}

export async function readNeeds(pairs: MessagePair[]): Promise<Float32Array[]> {
  return (await networks()).readNeeds(pairs);
}

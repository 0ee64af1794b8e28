import { join } from 'node:path';
import { DIST } from '../package-root.ts';
import { openBert } from './bert.ts';
import { createEncoder, type Encoder } from './encoder.ts';
import { createNeedReader, type NeedReader } from './need-reader.ts';
import { loadRuntime } from './runtime.ts';

export interface Networks {
  embed: Encoder;
  readNeeds: NeedReader;
}

/** Both networks that are built from the model in `folder`. They share its tokenizer and word table. */
export async function loadNetworks(
  folder: string,
  weights = join(DIST, 'server'),
): Promise<Networks> {
  const [bert, runtime] = await Promise.all([openBert(folder), loadRuntime()]);
  return {
    embed: await createEncoder(bert, runtime),
    readNeeds: await createNeedReader(bert, join(weights, 'needs.safetensors'), runtime),
  };
}

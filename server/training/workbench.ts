import { writeFile } from 'node:fs/promises';
import { downloadModel } from '../src/adapters/embedding/download.ts';
import { createEncoder, loadRuntime } from '../src/adapters/embedding/encoder.ts';
import { MULTILINGUAL_MINILM } from '../src/adapters/embedding/model-files.ts';
import { loadConfig } from '../src/app/config.ts';
import { remembering } from '../src/assistant/remembering.ts';
import type { Embed } from '../src/assistant/verdict.ts';

export async function loadEmbedder(): Promise<Embed> {
  const folder = await downloadModel(MULTILINGUAL_MINILM, loadConfig());
  return remembering(await createEncoder(folder, await loadRuntime()), 100_000);
}

export async function saveWeights(name: string, weights: object): Promise<void> {
  const file = new URL(`../src/assistant/weights/${name}.json`, import.meta.url);
  await writeFile(file, `${JSON.stringify(weights)}\n`);
}

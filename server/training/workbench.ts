import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { downloadModel } from '../src/adapters/embedding/download.ts';
import { MULTILINGUAL_MINILM } from '../src/adapters/embedding/model-files.ts';
import { loadNetworks } from '../src/adapters/embedding/networks.ts';
import { loadConfig } from '../src/app/config.ts';
import { withMemory } from '../src/assistant/remembering.ts';
import type { Model } from '../src/assistant/verdict.ts';

export async function loadModel(): Promise<Model> {
  const folder = await downloadModel(MULTILINGUAL_MINILM, loadConfig());
  const weights = fileURLToPath(new URL('../weights', import.meta.url));
  return withMemory(await loadNetworks(folder, weights), 100_000);
}

export async function saveWeights(name: string, weights: object): Promise<void> {
  const file = new URL(`../src/assistant/weights/${name}.json`, import.meta.url);
  await writeFile(file, `${JSON.stringify(weights)}\n`);
}

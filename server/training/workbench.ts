import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Precision } from '../src/adapters/models/bert-graph.ts';
import { downloadModel } from '../src/adapters/models/download.ts';
import { EMBEDDER, READER } from '../src/adapters/models/model-files.ts';
import { Networks } from '../src/adapters/models/networks.ts';
import { loadConfig } from '../src/app/config.ts';

/** The networks on this thread, with the adapters as they are in the source tree. */
export async function loadNetworks(precision?: Precision): Promise<Networks> {
  const networks = new Networks(fileURLToPath(new URL('../weights', import.meta.url)), precision);
  await networks.loadEmbedder(await downloadModel(EMBEDDER, loadConfig()));
  await networks.loadReader(await downloadModel(READER, loadConfig()));
  return networks;
}

export async function saveWeights(name: string, weights: object): Promise<void> {
  const file = new URL(`../src/assistant/weights/${name}.json`, import.meta.url);
  await writeFile(file, `${JSON.stringify(weights)}\n`);
}

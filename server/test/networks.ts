import { Networks } from '../src/adapters/models/networks.ts';
import { withMemory } from '../src/assistant/model.ts';
import { models } from './models.ts';

export async function loadNetworks(precision) {
  const networks = new Networks('server/weights', precision);
  await networks.loadEmbedder(models.embedder);
  await networks.loadReader(models.reader);
  return networks;
}

let shared = null;

/** The real networks, loaded once for all the test files that a worker runs. */
export function realModel() {
  shared ??= loadNetworks().then(withMemory);
  return shared;
}

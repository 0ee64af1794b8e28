import { constants, getPriority, setPriority } from 'node:os';
import { Networks } from './networks.ts';

// Requests come before the networks. Only Linux gives each thread a priority of its own.
if (process.platform === 'linux')
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

const networks = new Networks();

export const loadEmbedder = (folder: string) => networks.loadEmbedder(folder);
export const loadReader = (folder: string) => networks.loadReader(folder);
export const { readNeeds, check } = networks;
export default networks.embed;

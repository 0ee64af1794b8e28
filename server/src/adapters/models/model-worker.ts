import { Networks } from './networks.ts';

const networks = new Networks();

export const loadEmbedder = (folder: string) => networks.loadEmbedder(folder);
export const loadReader = (folder: string) => networks.loadReader(folder);
export const { readNeeds, check } = networks;
export default networks.embed;

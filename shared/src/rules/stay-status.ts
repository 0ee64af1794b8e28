import type { Stay } from '../contract/stays.ts';

/** Neither cancelled by the host nor gone from its calendar. */
export const isLive = ({ status }: Pick<Stay, 'status'>): boolean =>
  status === 'confirmed' || status === 'unconfirmed';

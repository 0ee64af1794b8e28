import type { Home } from '@porchlight/shared/contract';
import { homeKey, storage } from '../lib/storage.ts';

export function keepHome(code: string, home: Home): void {
  // Erased first, or full storage would keep the older copy.
  storage.set(homeKey(code), null);
  storage.set(homeKey(code), JSON.stringify(home));
}

/** A copy that has lapsed is erased from the device as it is read. */
export function keptHome(code: string): Home | undefined {
  try {
    const home: Home = JSON.parse(storage.get(homeKey(code)) ?? '');
    if (home.keptUntil === null || Date.parse(home.keptUntil) > Date.now()) return home;
  } catch {
    // There is no copy, or none that can be read.
  }
  storage.set(homeKey(code), null);
  return undefined;
}

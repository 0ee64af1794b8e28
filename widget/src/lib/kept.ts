import { storage } from './storage.ts';

// The copies that a device keeps for use without a connection.

export function keepCopy(key: string, copy: object | undefined): void {
  // Erased first, or full storage would keep the older copy, with whatever the host has withdrawn.
  storage.set(key, null);
  if (copy) storage.set(key, JSON.stringify(copy));
}

/** A copy that has lapsed is erased from the device as it is read. */
export function keptCopy<Copy>(
  key: string,
  endOf: (copy: Copy) => string | null,
): Copy | undefined {
  try {
    const copy: Copy = JSON.parse(storage.get(key) ?? '');
    const end = endOf(copy);
    if (end === null || Date.parse(end) > Date.now()) return copy;
  } catch {
    // There is no copy, or none that can be read.
  }
  storage.set(key, null);
  return undefined;
}

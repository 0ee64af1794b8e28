import { onTestFinished, vi } from 'vitest';
import { storage } from '../src/lib/storage.ts';

/** An empty `localStorage` for one test. With `isFull` set, it refuses every write. */
export function stubStorage() {
  const written = new Set<string>();
  const device = {
    values: new Map<string, string>(),
    isFull: false,
    getItem: (key: string) => device.values.get(key) ?? null,
    removeItem: (key: string) => void device.values.delete(key),
    setItem(key: string, value: string) {
      written.add(key);
      if (device.isFull) throw new DOMException('Full', 'QuotaExceededError');
      device.values.set(key, value);
    },
  };
  vi.stubGlobal('localStorage', device);
  onTestFinished(() => {
    // Refused values stay in the module's memory, which the next test shares.
    for (const key of written) storage.set(key, null);
    vi.unstubAllGlobals();
  });
  return device;
}

import { useEffect, useState } from 'react';

/** A message that takes itself away. */
export function useFlash(durationMs: number): [string | undefined, (text: string) => void] {
  const [flash, setFlash] = useState<{ text: string }>();
  useEffect(() => {
    if (!flash) return;
    const timer = setTimeout(() => setFlash(undefined), durationMs);
    return () => clearTimeout(timer);
  }, [flash, durationMs]);
  return [flash?.text, (text) => setFlash({ text })];
}

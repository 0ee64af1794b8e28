import { useEffect, useState } from 'react';

const SETTLING_MS = 700;

/**
 * Classes for a list of buttons. When `count` changes, rows move, and for a moment the list takes no
 * taps, since the second of two would land on another home's button.
 */
export function useSettling(count: number): string {
  const [settled, setSettled] = useState(count);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(count), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [count]);
  return settled === count ? '' : 'pointer-events-none';
}

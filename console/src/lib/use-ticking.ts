import { useEffect, useState } from 'react';

/** Draws a component anew at this interval, for one that shows how long ago something was. */
export function useTicking(everyMs: number): void {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}

import { useEffect, useState } from 'preact/hooks';

const WIDE_SCREEN = matchMedia('(min-width: 960px)');

/** As in page.css: whether the chat stands beside the panel. */
export function useIsWide(): boolean {
  const [isWide, setWide] = useState(WIDE_SCREEN.matches);
  useEffect(() => {
    const follow = () => setWide(WIDE_SCREEN.matches);
    WIDE_SCREEN.addEventListener('change', follow);
    return () => WIDE_SCREEN.removeEventListener('change', follow);
  }, []);
  return isWide;
}

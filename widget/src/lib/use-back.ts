import { useEffect, useRef } from 'preact/hooks';

/** While something covers the chat, the browser's Back closes it, and does not leave the page. */
export function useBack(isCovering: boolean, close: () => void): void {
  const latest = useRef(close);
  latest.current = close;

  useEffect(() => {
    if (!isCovering) return;
    const porchlight = Math.random();
    const isOurEntry = () => history.state?.porchlight === porchlight;
    const onPop = () => isOurEntry() || latest.current();
    // The page's own state goes along, for a router that reads it.
    history.pushState({ ...history.state, porchlight }, '');
    addEventListener('popstate', onPop);
    return () => {
      removeEventListener('popstate', onPop);
      if (isOurEntry()) history.back();
    };
  }, [isCovering]);
}

import type { Guide } from '@porchlight/shared/contract';
import { useEffect, useState } from 'preact/hooks';
import type { GuideView } from './guide-view.ts';
import { keepGuide, keptGuide, stillValid } from './kept-guide.ts';

const RECHECK_MS = 15_000;

/** The guide as the server last gave it, even before a reload without a connection. */
export function useGuide({ chat, bridge, t }: GuideView): Guide | undefined {
  const { code } = bridge;
  const [guide, setGuide] = useState(() => (code ? keptGuide(code) : undefined));
  const [retries, setRetries] = useState(0);
  const [, setClock] = useState(0);
  const { thread_id: threadId, clearance, stay, guideVersion } = chat.opened ?? {};

  useEffect(() => {
    if (!threadId) return;
    const stale = new AbortController();
    let retry: number | undefined;
    chat.client
      .call('GET /ai/guide', { query: { threadId, language: t.language }, signal: stale.signal })
      .then((fresh) => {
        setGuide(fresh);
        if (code) keepGuide(code, fresh);
      })
      // The kept copy stands in meanwhile. No further signal will announce this version.
      .catch(() => {
        if (!stale.signal.aborted) retry = setTimeout(() => setRetries(retries + 1), RECHECK_MS);
      });
    return () => {
      stale.abort();
      clearTimeout(retry);
    };
  }, [threadId, guideVersion, t.language, retries]);

  // A stay opens and closes by the clock, which no signal announces.
  useEffect(() => {
    const nextChangeAt = clearance === 'stay' ? stay?.closesAt : stay?.opensAt;
    const timer = setInterval(() => {
      setClock(Date.now());
      if (nextChangeAt && Date.parse(nextChangeAt) <= Date.now()) chat.refresh();
    }, RECHECK_MS);
    return () => clearInterval(timer);
  }, [clearance, stay?.opensAt, stay?.closesAt]);

  return guide && stillValid(guide);
}

import type { Home } from '@porchlight/shared/contract';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { callTimeout } from '../lib/call-timeout.ts';
import { keepCopy, keptCopy } from '../lib/kept.ts';
import { homeKey } from '../lib/storage.ts';
import { pageOf } from './page-state.ts';
import type { PageView } from './page-view.ts';

const RETRY_MS = 5000;

/** The home screen as the server last gave it. It is read again whenever the chat is. */
export function useHome({ chat, bridge: { code }, t }: PageView): Home | undefined {
  const page = pageOf(chat);
  const [retries, setRetries] = useState(0);

  useLayoutEffect(() => {
    const kept = page.home ? undefined : keptCopy<Home>(homeKey(code), (it) => it.keptUntil);
    if (!kept) return;
    if (!chat.opened) chat.propertyName = kept.propertyName;
    page.change({ home: kept });
  }, []);

  useEffect(() => {
    if (!chat.opened) return;
    let isStale = false;
    let retry: number | undefined;
    const query = { threadId: chat.opened.thread_id, language: t.language };
    chat.client.call('GET /ai/home', { query, signal: callTimeout() }).then(
      (home) => {
        // An overtaken one is still better than none, and the first signal always overtakes.
        if (isStale && page.home) return;
        keepCopy(homeKey(code), home);
        page.change({ home });
      },
      () => {
        if (!isStale) retry = setTimeout(() => setRetries(retries + 1), RETRY_MS);
      },
    );
    return () => {
      isStale = true;
      clearTimeout(retry);
    };
  }, [chat.opened, retries]);

  return page.home;
}

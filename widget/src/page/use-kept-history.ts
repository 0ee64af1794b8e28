import type { Guide } from '@porchlight/shared/contract';
import { useEffect } from 'preact/hooks';
import { keepHistory, keptHistory } from './kept-history.ts';
import type { PageView } from './page-view.ts';

/** Keeps the conversation on the device, and shows that copy while the server cannot be reached. */
export function useKeptHistory(
  { chat, bridge: { code } }: PageView,
  guide: Guide | undefined,
): void {
  const { opened, history } = chat;

  useEffect(() => {
    if (opened && guide) keepHistory(code, history.messages, opened, guide);
  }, [history.messages, opened, Boolean(guide), guide?.accessEndsAt]);

  // At each failed try, so that a copy which lapses meanwhile leaves the screen.
  useEffect(() => {
    if (chat.opened) return;
    history.messages = keptHistory(code);
    // Not at once: drawing runs the effects that are due, this one among them.
    queueMicrotask(() => chat.onChange());
  }, [chat.failure]);
}

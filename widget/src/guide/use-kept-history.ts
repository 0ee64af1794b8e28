import type { Guide } from '@porchlight/shared/contract';
import { useEffect } from 'preact/hooks';
import type { GuideView } from './guide-view.ts';
import { keepHistory, keptHistory } from './kept-history.ts';

/** Keeps the conversation on the device, and shows that copy while the server cannot be reached. */
export function useKeptHistory(
  { chat, bridge: { code } }: GuideView,
  guide: Guide | undefined,
): void {
  const { opened, history } = chat;

  useEffect(() => {
    if (code && opened && guide) keepHistory(code, history.messages, opened, guide);
  }, [history.messages, opened, Boolean(guide), guide?.accessEndsAt]);

  // At each failed try, so that a copy which lapses meanwhile leaves the screen.
  useEffect(() => {
    if (!code || chat.opened) return;
    history.messages = keptHistory(code);
    // Not at once: drawing runs the effects that are due, this one among them.
    queueMicrotask(() => chat.onChange());
  }, [chat.failure]);
}

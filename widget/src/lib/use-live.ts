import { follow } from '@porchlight/shared/follow';
import { useEffect, useState } from 'preact/hooks';
import type { View } from '../chat/view.ts';

function useHidden(element: HTMLElement): boolean {
  const [isHidden, setHidden] = useState(false);
  useEffect(() => {
    const update = () => setHidden(Boolean(element.hidden));
    const observer = new MutationObserver(update);
    observer.observe(element, { attributeFilter: ['hidden'] });
    update();
    return () => observer.disconnect();
  }, [element]);
  return isHidden;
}

/**
 * Keeps the chat up to date while it is in view. Each enabled caller holds a stream, so they take
 * turns: the open guide while there are no messages, and the end of the transcript once there are.
 */
export function useLive({ chat, bridge }: Pick<View, 'chat' | 'bridge'>, isEnabled = true): void {
  const [signals, setSignals] = useState(0);
  const isClosed = useHidden(bridge.panel);
  const threadId = chat.opened?.thread_id;
  const isListening = isEnabled && !isClosed;
  const { isSending } = chat.sender;

  useEffect(() => {
    if (!isListening || !threadId) return;
    return follow(
      document,
      (signal) => chat.client.send('GET /ai/events', { query: { threadId }, signal }),
      () => setSignals((count) => count + 1),
    );
  }, [chat, threadId, isListening]);

  // Not while a reply streams in: its stored draft would show beside it.
  useEffect(() => {
    if (isListening && signals > 0 && !isSending) chat.refresh();
  }, [signals, isSending, isListening]);
}

import { follow } from '@porchlight/shared/follow';
import { useEffect, useState } from 'preact/hooks';
import type { Conversation } from '../chat/conversation.ts';

/**
 * Keeps the chat up to date while its page is in view. Each enabled caller holds a stream, so they
 * take turns: the guide while there are no messages, and the end of the transcript once there are.
 */
export function useLive(chat: Conversation, isEnabled = true): void {
  const [signals, setSignals] = useState(0);
  const threadId = chat.opened?.thread_id;
  const { isSending } = chat.sender;

  useEffect(() => {
    if (!isEnabled || !threadId) return;
    return follow(
      document,
      (signal) => chat.client.send('GET /ai/events', { query: { threadId }, signal }),
      () => setSignals((count) => count + 1),
    );
  }, [chat, threadId, isEnabled]);

  // Not while a reply streams in: its stored draft would show beside it.
  useEffect(() => {
    if (isEnabled && signals > 0 && !isSending) chat.refresh();
  }, [signals, isSending, isEnabled]);
}

import { follow } from '@porchlight/shared/follow';
import { useEffect, useState } from 'preact/hooks';
import type { Conversation } from '../chat/conversation.ts';

/** Keeps the chat up to date while its page is in view.  */
export function useLive(chat: Conversation): void {
  const [signals, setSignals] = useState(0);
  const threadId = chat.opened?.thread_id ?? '';

  useEffect(
    () =>
      follow(
        document,
        (signal) => chat.client.send('GET /ai/events', { query: { threadId }, signal }),
        () => setSignals((count) => count + 1),
      ),
    [chat, threadId],
  );

  // Not while a reply streams in: its stored draft would show beside it.
  useEffect(() => {
    if (signals > 0 && !chat.sender.isSending) chat.refresh();
  }, [signals, chat.sender.isSending]);
}

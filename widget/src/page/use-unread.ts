import type { Message } from '@porchlight/shared/contract';
import { useEffect } from 'preact/hooks';
import { storage } from '../lib/storage.ts';
import type { PageView } from './page-view.ts';

const seenKey = (code: string) => `porchlight:${code}:seen`;

/** What the host has said or had sent since this device last showed the chat. */
export function useUnread({ chat, bridge: { code } }: PageView, isChatInView: boolean): Message[] {
  const { messages } = chat.history;
  const latest = messages.at(-1)?.timestamp;

  useEffect(() => {
    if (isChatInView && latest) storage.set(seenKey(code), latest);
  }, [isChatInView, latest]);

  const seen = storage.get(seenKey(code)) ?? '';
  return isChatInView
    ? []
    : messages.filter(({ sender, isTimed, timestamp }) => (sender || isTimed) && timestamp > seen);
}

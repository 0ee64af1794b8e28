import type { Guide, Message, OpenChat } from '@porchlight/shared/contract';
import { keepCopy, keptCopy } from '../lib/kept.ts';
import { historyKey } from '../lib/storage.ts';

interface Kept {
  messages: Message[];
  /** Null for as long as the device keeps it. */
  until: string | null;
}

/** What was said during a stay may hold its door code, so that copy ends with the stay. */
export function keepHistory(
  code: string,
  messages: Message[],
  { clearance, stay }: OpenChat,
  { accessEndsAt }: Guide,
): void {
  const ends = [accessEndsAt, clearance === 'stay' && stay?.closesAt].filter(
    (end) => typeof end === 'string',
  );
  const kept: Kept = { messages, until: ends.sort()[0] ?? null };
  keepCopy(historyKey(code), messages.length > 0 ? kept : undefined);
}

export function keptHistory(code: string): Message[] {
  const messages = keptCopy<Kept>(historyKey(code), ({ until }) => until)?.messages;
  return Array.isArray(messages) ? messages : [];
}

import type { Guide, Message, OpenChat } from '@porchlight/shared/contract';
import { historyKey, storage } from '../lib/storage.ts';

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
  // Erased first, or full storage would keep the older copy.
  storage.set(historyKey(code), null);
  if (messages.length > 0) storage.set(historyKey(code), JSON.stringify(kept));
}

/** A copy that has lapsed is erased from the device as it is read. */
export function keptHistory(code: string): Message[] {
  try {
    const { messages, until }: Kept = JSON.parse(storage.get(historyKey(code)) ?? '');
    if (until === null || Date.parse(until) > Date.now()) return [...messages];
  } catch {
    // There is no copy, or none that can be read.
  }
  storage.set(historyKey(code), null);
  return [];
}

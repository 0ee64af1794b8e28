import { LIMITS } from '@porchlight/shared/rules/limits';
import { useEffect, useRef } from 'react';
import { send } from '../../lib/api.ts';
import type { OpenThread } from './api.ts';

/** Soon enough that the sign does not lapse between two calls. */
const RENEW_MS = (LIMITS.typingSeconds / 2) * 1000;

/** Returns what to call at each change of the draft, so that colleagues see who is replying. */
export function useTypingSign(id: string): (isTyping: boolean) => void {
  const toldAt = useRef(0);
  return (isTyping) => {
    if (isTyping ? Date.now() - toldAt.current < RENEW_MS : toldAt.current === 0) return;
    toldAt.current = isTyping ? Date.now() : 0;
    send('POST /api/inbox/:id/typing', { params: { id }, body: { isTyping } });
  };
}

/** A sign that lapses sends no signal, so the thread is read again for as long as one shows. */
export function useTypingLapse(
  typing: OpenThread['typing'] | undefined,
  refetch: () => unknown,
): void {
  const isShown = Boolean(typing?.length);
  useEffect(() => {
    if (!isShown) return;
    const timer = setInterval(refetch, RENEW_MS / 2);
    return () => clearInterval(timer);
  }, [isShown, refetch]);
}

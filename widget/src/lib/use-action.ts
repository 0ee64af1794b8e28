import { type Failure, failureOf } from '@porchlight/shared/client';
import { useState } from 'preact/hooks';
import type { Conversation } from '../chat/conversation.ts';
import { callTimeout } from './call-timeout.ts';

/** A call about the thread, after which the chat catches up with what it changed. */
export function useAction(chat: Conversation) {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();

  async function run(
    call: (thread: { thread_id: string }, signal: AbortSignal) => Promise<unknown>,
  ): Promise<void> {
    setBusy(true);
    setFailure(undefined);
    try {
      await call({ thread_id: chat.opened?.thread_id ?? '' }, callTimeout());
      await chat.refresh();
    } catch (error) {
      setFailure(failureOf(error));
    }
    setBusy(false);
  }
  return { run, isBusy, failure };
}

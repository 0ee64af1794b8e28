import { type Failure, failureOf } from '@porchlight/shared/client';
import type { RequestResult } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useEffect, useState } from 'preact/hooks';
import type { Conversation } from '../chat/conversation.ts';
import { storage } from './storage.ts';

type Send = (terms: { note: string; again?: boolean }) => Promise<{ result?: RequestResult }>;

/** The form that asks the host for an extra or a tour. Its note stays on the device until it has arrived. */
export function useRequest(chat: Conversation, subjectId: string) {
  const key = `porchlight:${chat.opened?.thread_id}:note:${subjectId}`;
  const [note, setNote] = useState(() => storage.get(key) ?? '');
  const [result, setResult] = useState<RequestResult>();
  const [failure, setFailure] = useState<Failure>();
  const [isBusy, setBusy] = useState(false);
  const { messages } = chat.history;

  // What the conversation has said since is newer than what the form knows.
  useEffect(() => setResult(undefined), [messages.findLast(({ sender }) => sender)?.id]);
  useEffect(() => setFailure(undefined), [messages.findLast(({ type }) => type === 'system')?.id]);

  function write(text: string): void {
    storage.set(key, text || null);
    setNote(text);
  }

  async function submit({ submitter }: SubmitEvent, send: Send): Promise<void> {
    setBusy(true);
    setFailure(undefined);
    try {
      setResult((await send({ note, again: submitter?.matches('[name=again]') })).result);
      write('');
    } catch (error) {
      setFailure(failureOf(error));
    }
    setBusy(false);
    chat.refresh();
  }

  return {
    result,
    failure,
    isBusy,
    submit,
    /** For the note's input. */
    field: {
      name: 'note',
      value: note,
      maxLength: LIMITS.question,
      onInput: (event: Event) => write((event.currentTarget as HTMLInputElement).value),
    },
  };
}

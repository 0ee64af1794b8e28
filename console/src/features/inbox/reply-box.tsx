import type { Reply } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { safeStorage } from '@porchlight/shared/storage';
import { SendHorizontal } from 'lucide-react';
import { type KeyboardEvent, type SyntheticEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { useCodeGuard } from '../../components/code-guard.tsx';
import { Notice } from '../../components/notice.tsx';
import { explain } from '../../lib/explain.ts';
import { useFormat } from '../../lib/format.ts';
import { useReplyMutation } from './api.ts';

const drafts = safeStorage(() => sessionStorage);

/** A new id for each new text, so that only a retry of the same words counts as a repeat. */
const draftOf = (message: string) => ({
  message,
  clientMessageId: crypto.getRandomValues(new Uint32Array(3)).join('-'),
});

export function ReplyBox({ thread }: { thread: Reply<'GET /api/inbox/:id'> }) {
  const { t } = useTranslation();
  const format = useFormat();
  const key = `reply-draft:${thread._id}`;
  const [draft, setDraft] = useState(() => draftOf(drafts.get(key) ?? ''));
  const [send, { error }] = useReplyMutation();
  const [isLoading, setLoading] = useState(false);
  const guard = useCodeGuard('reply');

  function edit(text: string): void {
    drafts.set(key, text || null);
    setDraft(draftOf(text));
  }

  async function deliver(isCleared: boolean): Promise<void> {
    if (!draft.message.trim() || isLoading) return;
    setLoading(true);
    const written = { propertyIds: [thread.property._id], question: '', answer: draft.message };
    const mayGo = isCleared || (await guard.clears(written));
    if (mayGo && (await send({ params: { id: thread._id }, body: draft })).data) edit('');
    setLoading(false);
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    deliver(thread.isStaying);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) submit(event);
  }

  return (
    <form className="grid grid-cols-1 gap-2 border-t border-line bg-card p-3" onSubmit={submit}>
      <Notice tone="bad">{error && explain(error, 'inbox.replyFailed')}</Notice>
      {guard.notice(draft.message, () => deliver(true))}
      <div className="flex items-end gap-2">
        <textarea
          rows={1}
          className="control field-sizing-content max-h-40 resize-none"
          aria-label={t('inbox.reply')}
          placeholder={t('inbox.reply')}
          maxLength={LIMITS.answer}
          readOnly={isLoading}
          value={draft.message}
          onChange={(event) => edit(event.target.value)}
          onKeyDown={onKeyDown}
        />
        <Button
          type="submit"
          variant="primary"
          icon={SendHorizontal}
          busy={isLoading}
          aria-label={t('inbox.send')}
        />
      </div>
      <p className="text-xs text-soft">
        {thread.pausedUntil
          ? t('inbox.pausedUntil', { time: format.time(thread.pausedUntil) })
          : t('inbox.willPause', { minutes: LIMITS.takeoverMinutes })}{' '}
        {thread.isVisitor && !thread.email && t('inbox.noAddress')}
      </p>
    </form>
  );
}

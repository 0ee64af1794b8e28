import type { Reply } from '@porchlight/shared/contract';
import { randomId } from '@porchlight/shared/random-id';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { SendHorizontal } from 'lucide-react';
import { type KeyboardEvent, type SyntheticEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { useCodeGuard } from '../../components/code-guard.tsx';
import { Notice } from '../../components/notice.tsx';
import { keepDraft, keptDraft } from '../../lib/drafts.ts';
import { explain } from '../../lib/explain.ts';
import { useFormat } from '../../lib/format.ts';
import { useReplyMutation } from './api.ts';

interface Draft {
  message: string;
  /** New for each new text, so that only a retry of the same words counts as a repeat. */
  clientMessageId: string;
  /** The thread's position when the typing began. Nobody reads and types at once. */
  seen: number;
}

export function ReplyBox({ thread }: { thread: Reply<'GET /api/inbox/:id'> }) {
  const { t } = useTranslation();
  const format = useFormat();
  const name = `reply:${thread._id}`;
  const [draft, setDraft] = useState(() => keptDraft<Draft>(name));
  const { message = '', clientMessageId, seen = thread.position } = draft;
  const newer = thread.position > seen ? thread.messages.slice(seen - thread.position) : [];
  const [send, { error }] = useReplyMutation();
  const [isLoading, setLoading] = useState(false);
  const guard = useCodeGuard('reply');

  function keep(next: Partial<Draft>): void {
    keepDraft(name, next.message ? next : undefined);
    setDraft(next);
  }

  const edit = (text: string) =>
    keep(text ? { message: text, clientMessageId: randomId(), seen } : {});

  async function deliver(isCleared: boolean): Promise<void> {
    if (!message.trim() || isLoading) return;
    setLoading(true);
    const written = { propertyIds: [thread.property._id], question: '', answer: message };
    const mayGo = isCleared || (await guard.clears(written));
    if (
      mayGo &&
      (await send({ params: { id: thread._id }, body: { message, clientMessageId, seen } })).data
    )
      edit('');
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
      <Notice>
        {!thread.hasAccess && t(thread.email ? 'inbox.noAccess.mail' : 'inbox.noAccess')}
      </Notice>
      {newer.some(({ type }) => type === 'user') && (
        <p role="status" className="text-sm font-medium text-ember">
          {t('inbox.whileTyping')}{' '}
          <button
            type="button"
            className="link"
            onClick={() => keep({ ...draft, seen: thread.position })}
          >
            {t('inbox.haveRead')}
          </button>
        </p>
      )}
      {guard.notice(message, () => deliver(true))}
      <div className="flex items-end gap-2">
        <textarea
          rows={1}
          className="control field-sizing-content max-h-40 resize-none"
          aria-label={t('inbox.reply')}
          placeholder={t('inbox.reply')}
          maxLength={LIMITS.answer}
          readOnly={isLoading}
          value={message}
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
        {t('inbox.signed', { name: thread.signature })}{' '}
        {thread.pausedUntil
          ? t('inbox.pausedUntil', { time: format.time(thread.pausedUntil) })
          : t('inbox.willPause', { minutes: LIMITS.takeoverMinutes })}{' '}
        {thread.isVisitor && !thread.email && t('inbox.noAddress')}
      </p>
    </form>
  );
}

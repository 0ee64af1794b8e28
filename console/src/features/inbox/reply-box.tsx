import type { Sent } from '@porchlight/shared/contract';
import { randomId } from '@porchlight/shared/random-id';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { unfilledIn } from '@porchlight/shared/rules/saved-replies';
import { Languages, SendHorizontal } from 'lucide-react';
import { type KeyboardEvent, type SyntheticEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { useCodeGuard } from '../../components/code-guard.tsx';
import { Notice } from '../../components/notice.tsx';
import { keepDraft, keptDraft } from '../../lib/drafts.ts';
import { explain } from '../../lib/explain.ts';
import { useFormat } from '../../lib/format.ts';
import { useLanguage } from '../../lib/i18n.ts';
import { type OpenThread, useReplyMutation } from './api.ts';
import { ReplyPreview } from './reply-preview.tsx';
import { ReplyTools } from './reply-tools.tsx';
import { type Translated, useTranslator } from './use-translator.ts';
import { useTypingSign } from './use-typing.ts';

interface Draft {
  message: string;
  /** New for each new text, so that only a retry of the same words counts as a repeat. */
  clientMessageId: string;
  /** The thread's position when the typing began. Nobody reads and types at once. */
  seen: number;
}

export function ReplyBox({ thread, onSent }: { thread: OpenThread; onSent: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const name = `reply:${thread._id}`;
  const [draft, setDraft] = useState(() => keptDraft<Draft>(name));
  const { message = '', clientMessageId, seen = thread.position } = draft;
  const newer = thread.position > seen ? thread.messages.slice(seen - thread.position) : [];
  const [send, { error }] = useReplyMutation();
  const [isLoading, setLoading] = useState(false);
  const guard = useCodeGuard('reply');
  const translator = useTranslator(thread);
  const showTyping = useTypingSign(thread._id);
  const unfilled = unfilledIn(message);
  const isForeign = thread.language !== useLanguage();
  // It belongs to one wording of the draft, and is gone once that changes.
  const [previewed, setPreviewed] = useState<{ id?: string; result?: Translated }>();
  const preview = message && previewed?.id === clientMessageId ? previewed : undefined;
  const latest = useRef(clientMessageId);
  const chosen = useRef<Sent<'POST /api/inbox/:id/reply', 'body'>['translation']>(undefined);

  function keep(next: Partial<Draft>): void {
    keepDraft(name, next.message ? next : undefined);
    latest.current = next.clientMessageId;
    setDraft(next);
  }

  function edit(text: string): void {
    showTyping(text !== '');
    keep(text ? { message: text, clientMessageId: randomId(), seen } : {});
  }

  async function deliver(isCleared: boolean): Promise<void> {
    if (!message.trim() || unfilled.length > 0 || isLoading) return;
    setLoading(true);
    const written = { propertyIds: [thread.property._id], question: '', answer: message };
    const mayGo = isCleared || (await guard.clears(written));
    if (
      mayGo &&
      (
        await send({
          params: { id: thread._id },
          body: { message, clientMessageId, seen, translation: chosen.current },
        })
      ).data
    ) {
      edit('');
      onSent();
    }
    setLoading(false);
  }

  function sendAs(isTranslated: boolean): void {
    const result = preview?.result;
    const translation = isTranslated && result && 'content' in result && result.isNeeded;
    chosen.current = translation ? result : null;
    deliver(thread.isStaying);
  }

  /** Resolves to the result, unless the draft has changed or gone meanwhile. */
  async function showPreview(): Promise<Translated | undefined> {
    setPreviewed({ id: clientMessageId });
    const result = await translator?.write(message);
    if (latest.current !== clientMessageId) return undefined;
    setPreviewed({ id: clientMessageId, result });
    return result;
  }

  /** With an engine, a reply in another language than the guest's is shown translated first. */
  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (!message.trim() || unfilled.length > 0 || (preview && !preview.result)) return;
    if (preview) return sendAs(true);
    if (!translator?.isEngine) {
      chosen.current = undefined;
      return deliver(thread.isStaying);
    }
    const result = await showPreview();
    if (result && 'content' in result && !result.isNeeded) sendAs(false);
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
      {preview && <ReplyPreview result={preview.result} isBusy={isLoading} onSend={sendAs} />}
      {translator && !translator.isEngine && isForeign && message.trim() && !preview && (
        <Button icon={Languages} className="justify-self-start" onClick={showPreview}>
          {t('inbox.translateInto', { language: format.language(thread.language ?? 'en') })}
        </Button>
      )}
      {guard.notice(message, () => deliver(true))}
      <Notice>
        {unfilled.length > 0 &&
          t('replies.unfilled', { names: unfilled.map((name) => `{{${name}}}`).join(', ') })}
      </Notice>
      <ReplyTools
        thread={thread}
        onInsert={(text) => edit(`${message.trimEnd()} ${text}`.trim())}
      />
      <div className="flex items-end gap-2">
        <textarea
          rows={1}
          className={`control field-sizing-content max-h-40 resize-none ${preview ? 'max-sm:max-h-11' : ''}`}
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
          disabled={unfilled.length > 0}
        />
      </div>
      <p className={`text-xs text-soft ${preview ? 'max-sm:hidden' : ''}`}>
        {t('inbox.signed', { name: thread.signature })}{' '}
        {thread.pausedUntil
          ? t('inbox.pausedUntil', { time: format.time(thread.pausedUntil) })
          : t('inbox.willPause', { minutes: LIMITS.takeoverMinutes })}{' '}
        {thread.isVisitor && !thread.email && t('inbox.noAddress')}
      </p>
    </form>
  );
}

import { LIMITS } from '@porchlight/shared/rules/limits';
import { Icon } from '../lib/icon.tsx';
import { ContactLink } from './contact-link.tsx';
import { Menu } from './menu.tsx';
import { Erase, SendPhoto } from './parts.ts';
import { isFinal } from './refusal.ts';
import type { View } from './view.ts';

const IME_KEY_CODE = 229;

export function Composer(view: View) {
  const { bridge, chat, t } = view;
  const text = chat.draft;
  const isTooLong = text.trim().length > LIMITS.message;
  const canSend = text.trim() !== '' && !isTooLong;

  function edit(value: string): void {
    chat.draft = value;
    chat.onChange();
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (!canSend) return;
    chat.ask({ message: text.trim() });
    edit('');
  }

  function onKeyDown(event: KeyboardEvent): void {
    // Safari ends the composition before the key event, and marks it only by its code.
    const confirmsWord = event.isComposing || event.keyCode === IME_KEY_CODE;
    if (event.key === 'Enter' && !event.shiftKey && !confirmsWord) submit(event);
  }

  return (
    <form class="composer" onSubmit={submit}>
      {isTooLong && (
        <p class="problem" role="alert">
          {t('tooLong', { max: LIMITS.message.toLocaleString(t.language) })}
        </p>
      )}
      <Menu label={t('more')}>
        {bridge.mode === 'page' && <SendPhoto {...view} />}
        {chat.opened?.hostContact?.phone ? <ContactLink {...view} /> : <p>{t('noContact')}</p>}
        {chat.history.messages.length > 0 && <Erase {...view} />}
      </Menu>
      <textarea
        part="input"
        rows={1}
        enterkeyhint="send"
        aria-label={t('message')}
        placeholder={t('placeholder')}
        value={text}
        disabled={chat.failure && isFinal(chat.failure)}
        onInput={(event) => edit(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <button
        type="submit"
        class="round send"
        part="send"
        aria-label={t('send')}
        disabled={!canSend}
      >
        <Icon name="send" />
      </button>
    </form>
  );
}

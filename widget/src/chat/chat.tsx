import { Composer } from './composer.tsx';
import { Header } from './header.tsx';
import { GuestPage, Notices } from './parts.ts';
import { Transcript } from './transcript.tsx';
import type { View } from './view.ts';

/** Keys typed here are not the page's shortcuts. */
const stopPropagation = (event: Event) => event.stopPropagation();

export function Chat(view: View) {
  const { bridge, chat, t } = view;
  const { announcement } = chat;

  function onKeyDown(event: KeyboardEvent): void {
    stopPropagation(event);
    if (event.key === 'Escape' && !event.isComposing) bridge.close();
  }

  return (
    <section
      class="chat"
      lang={t.language}
      role={bridge.mode === 'bubble' ? 'dialog' : undefined}
      aria-label={`${t('assistant')} ${chat.opened?.propertyName ?? ''}`}
      onKeyDown={onKeyDown}
      onKeyUp={stopPropagation}
      onKeyPress={stopPropagation}
    >
      <Header {...view} />
      {chat.opened?.notices[0] && <Notices {...view} />}
      {bridge.mode === 'page' && <GuestPage {...view} />}
      <Transcript {...view} />
      <Composer {...view} />
      <div class="unseen" aria-live="polite">
        {announcement && (
          <p key={announcement.id} lang={announcement.language}>
            {announcement.content}
          </p>
        )}
      </div>
    </section>
  );
}

import type { Failure } from '@porchlight/shared/client';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { TextKey } from '../lib/texts.ts';
import { ContactLink } from './contact-link.tsx';
import { EmergencyCalls } from './emergency-calls.tsx';
import { Attachments, Waiting } from './parts.ts';
import { isFinal } from './refusal.ts';
import { Reply } from './reply.tsx';
import { useSteadyScroll } from './use-steady-scroll.ts';
import type { View } from './view.ts';
import { Welcome } from './welcome.tsx';

/** Earlier messages load by themselves once the reader has scrolled this far up. */
const LOAD_AT = 0.8;
const THROTTLE_MS = 150;

function explain(failure: Failure, { opened, history }: View['chat']): TextKey {
  if (isFinal(failure)) return 'unavailable';
  if (failure.status === 429) return 'tooFast';
  if (opened) return 'error';
  return history.messages.length > 0 ? 'offline' : 'startFailed';
}

interface OwnProps {
  text: string;
  state: string;
  isUnsent?: boolean;
  children?: ComponentChildren;
}

function Own({ text, state, isUnsent, children }: OwnProps) {
  return (
    <div class={isUnsent ? 'asked unsent' : 'asked'}>
      {children}
      <p class="bubble-text own" part="question">
        {text}
      </p>
      <p class="note">{state}</p>
    </div>
  );
}

/** A chip's reply can come between the halves of a double tap, and the second would hit that. */
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail > 1 && (event.target as Element).closest('button.chip, .tile')) {
    event.stopPropagation();
    event.preventDefault();
  }
}

export function Transcript(view: View) {
  const { chat, t } = view;
  const { failure, opened } = chat;
  const { messages, hasMore, hasPaged } = chat.history;
  const { partial } = chat.sender;
  const unsent = chat.outbox.items;
  const { list, notePosition } = useSteadyScroll(messages[0]?.id, unsent.length);
  const isLoading = useRef(false);

  async function loadEarlier(): Promise<void> {
    if (isLoading.current) return;
    isLoading.current = true;
    await chat.loadEarlier();
    setTimeout(() => {
      isLoading.current = false;
    }, THROTTLE_MS);
  }

  function onScroll({ currentTarget }: Event): void {
    notePosition();
    const { scrollTop, scrollHeight, clientHeight } = currentTarget as HTMLElement;
    const isHighUp = scrollTop < (1 - LOAD_AT) * (scrollHeight - clientHeight);
    if (isHighUp && hasMore && !failure) loadEarlier();
  }

  return (
    <div
      class="transcript"
      ref={list}
      onScroll={onScroll}
      onClickCapture={ignoreSecondTap}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable by keyboard
      tabIndex={0}
      role="log"
      aria-live="off"
      aria-label={t('conversation')}
    >
      <div class="column">
        {hasMore ? (
          <button type="button" class="chip quiet center" onClick={loadEarlier}>
            {t('loadMore')}
          </button>
        ) : (
          hasPaged && <p class="note center">{t('noMore')}</p>
        )}
        {opened && messages.length + unsent.length === 0 && <Welcome {...view} />}
        {messages.map((message, at) =>
          message.type === 'user' ? (
            <Own key={message.id} text={message.content} state={t('sent')}>
              {message.guestPhotoId && <Attachments {...view} message={message} question="" />}
            </Own>
          ) : (
            <Reply key={message.id} message={message} asked={messages[at - 1]} {...view} />
          ),
        )}
        {unsent.map(({ clientMessageId, message }) => (
          <Own
            key={clientMessageId}
            text={message}
            state={t(failure ? 'waiting' : 'sending')}
            isUnsent
          />
        ))}
        {opened && messages.length > 0 && <Waiting {...view} />}
        {partial && <p class="bubble-text partial">{partial}</p>}
        {chat.isStuck && unsent.length > 0 && (
          <div class="reply">
            <p role="status">{t('notReached')}</p>
            <div class="chips">
              <EmergencyCalls t={t} calls={opened?.emergencyCalls ?? failure?.emergencyCalls} />
              <ContactLink {...view} offersCall />
            </div>
          </div>
        )}
        {failure ? (
          <div class="problem" role="alert">
            <p>{t(explain(failure, chat))}</p>
            {unsent.length > 0 && !isFinal(failure) && <p class="note">{t('kept')}</p>}
            {!isFinal(failure) && (
              <button type="button" class="chip" onClick={() => chat.sync()}>
                {t('retry')}
              </button>
            )}
          </div>
        ) : (
          (!opened || unsent.length > 0) && (
            <p class={opened ? 'dots' : 'dots center'} role="img" aria-label={t('loading')}>
              <i />
              <i />
              <i />
            </p>
          )
        )}
      </div>
    </div>
  );
}

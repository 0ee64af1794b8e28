import { type Language, pickLanguage } from '@porchlight/shared/i18n/languages';
import { render } from 'preact';
import type { Bridge, ChatHandle } from '../embed/bridge.ts';
import { adoptStyles } from '../lib/adopt-styles.ts';
import { loadTexts, preferredLanguage, rememberLanguage } from '../lib/texts.ts';
import css from './chat.css?inline';
import { Chat } from './chat.tsx';
import { Conversation } from './conversation.ts';
import { fitToViewport } from './fit-to-viewport.ts';
import { reportRefusal } from './refusal.ts';

export async function mount(container: HTMLElement, bridge: Bridge): Promise<ChatHandle> {
  // Before any wait, during which the container may leave the page.
  adoptStyles(container, css);
  const chat = new Conversation(bridge, preferredLanguage(bridge.language, bridge.mode === 'page'));
  // Started before the texts arrive: on a slow link the two wait side by side.
  chat.sync();
  let t = await loadTexts(chat.language);

  function draw(): void {
    if (chat.failure) reportRefusal(chat.failure, bridge);
    if (bridge.mode === 'page') {
      document.title = chat.propertyName;
      document.documentElement.lang = t.language;
    }
    render(<Chat bridge={bridge} chat={chat} t={t} chooseLanguage={chooseLanguage} />, container);
  }

  function switchLanguage(language: Language): void {
    chat.language = language;
    if (chat.opened) chat.refresh();
    loadTexts(language)
      .then((texts) => {
        if (chat.language === language) t = texts;
      }, bridge.recover)
      // Offline, the chat stays in the language that it has.
      .catch(() => {
        chat.language = t.language;
      })
      .then(() => chat.onChange());
  }

  function chooseLanguage(language: Language): void {
    rememberLanguage(language, bridge.mode === 'page');
    switchLanguage(language);
  }

  const listening = new AbortController();
  const { signal } = listening;
  const catchUp = () => document.hidden || chat.sync();
  addEventListener('online', catchUp, { signal });
  document.addEventListener('visibilitychange', catchUp, { signal });
  if (bridge.mode !== 'inline') fitToViewport(container, signal);

  container.className = 'root';
  chat.onChange = draw;
  draw();

  return {
    ask: (message) => chat.ask({ message }),
    setLanguage: (tag) => switchLanguage(pickLanguage([tag])),
    focus: () => container.querySelector('textarea')?.focus({ preventScroll: true }),
    destroy() {
      chat.close();
      listening.abort();
      render(null, container);
    },
  };
}

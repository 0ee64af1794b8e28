import { useEffect, useRef, useState } from 'preact/hooks';
import { useBack } from '../lib/use-back.ts';
import { useLive } from '../lib/use-live.ts';
import { GuidePanel } from './guide-panel.tsx';
import type { GuideView } from './guide-view.ts';
import { keepPage } from './keep-page.ts';
import { keptHistory } from './kept-history.ts';
import { useGuide } from './use-guide.ts';
import { useKeptHistory } from './use-kept-history.ts';

const BOOK = 'M12 6c-2-1.5-5-2-8-2v14c3 0 6 .5 8 2 2-1.5 5-2 8-2V4c-3 0-6 .5-8 2zM12 6v14';
const WIDE_SCREEN = matchMedia('(min-width: 960px)');

export function GuideButton(view: GuideView) {
  const { chat, bridge, t } = view;
  const button = useRef<HTMLButtonElement>(null);
  const [choice, setChoice] = useState<boolean>();
  const guide = useGuide(view);
  const isPage = bridge.mode === 'page';
  const hasFacts = Boolean(guide?.facts.length || guide?.details.length);
  const isOffline = chat.isCutOff;
  const { length } = chat.history.messages;
  useKeptHistory(view, guide);
  // It opens by itself where it fits beside the chat, and where there is no chat to read.
  const isStranded = isOffline && keptHistory(bridge.code).length + chat.outbox.items.length === 0;
  const isOpen = choice ?? (isStranded || (isPage && hasFacts && WIDE_SCREEN.matches));
  useBack(isPage && choice === true && !WIDE_SCREEN.matches, close);

  // Even when it is shut, or the copy on the device would keep what the host has withdrawn.
  useLive(chat, length === 0);

  useEffect(() => {
    if (isPage && chat.opened && (hasFacts || choice || length > 0)) keepPage().catch(() => {});
  }, [Boolean(chat.opened), hasFacts, choice, length > 0, t.language]);

  if (!guide || !(hasFacts || guide.faqs.length > 0 || chat.opened?.mayUnlock)) return null;

  function close(): void {
    setChoice(false);
    button.current?.focus();
  }
  return (
    <>
      <button
        type="button"
        class="chip guide-button"
        ref={button}
        aria-expanded={isOpen}
        onClick={() => setChoice(!isOpen)}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={BOOK} />
        </svg>
        {t('guide')}
      </button>
      {isOpen && <GuidePanel {...view} guide={guide} isOffline={isOffline} onClose={close} />}
    </>
  );
}

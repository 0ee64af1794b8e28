import { useRef, useState } from 'preact/hooks';
import { Icon } from '../lib/icon.tsx';
import { useLive } from '../lib/use-live.ts';
import { Notices } from './attachments.tsx';
import type { Chapter } from './chapters.ts';
import { GuideContents } from './guide-contents.tsx';
import type { GuideView } from './guide-view.ts';
import { Pictogram } from './pictogram.tsx';
import { Unlock } from './unlock.tsx';
import { useGuide } from './use-guide.ts';

/** The guide over a chat in the console. */
export function GuideButton(view: GuideView) {
  const { chat, t } = view;
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  const [only, setOnly] = useState<Chapter['name']>();
  const guide = useGuide(view);
  const mayUnlock = chat.opened?.mayUnlock;
  useLive(chat, chat.history.messages.length === 0);
  if (!guide || !(guide.facts.length + guide.details.length + guide.faqs.length > 0 || mayUnlock))
    return null;

  function close(): void {
    setOpen(false);
    button.current?.focus();
  }
  return (
    <>
      <button
        type="button"
        class="chip guide-button"
        ref={button}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Pictogram name="guide" />
        {t('guide')}
      </button>
      {isOpen && (
        <section
          class="guide stack"
          aria-label={t('title')}
          onKeyDown={({ key }) => key === 'Escape' && close()}
        >
          <div class="guide-top">
            <h2>{t('title')}</h2>
            <button type="button" class="round" aria-label={t('close')} onClick={close}>
              <Icon name="close" />
            </button>
          </div>
          <Notices {...view} list={guide.notices} />
          {mayUnlock && <Unlock {...view} />}
          <GuideContents {...view} guide={guide} only={only} onChoose={setOnly} />
        </section>
      )}
    </>
  );
}

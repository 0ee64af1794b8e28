import type { Guide, Home } from '@porchlight/shared/contract';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Notices } from '../guide/attachments.tsx';
import { GuideContents } from '../guide/guide-contents.tsx';
import { keepPhotos, photosToKeep } from '../guide/kept-photos.ts';
import { Pictogram } from '../guide/pictogram.tsx';
import { useGuide } from '../guide/use-guide.ts';
import { storage } from '../lib/storage.ts';
import { useBack } from '../lib/use-back.ts';
import { useLive } from '../lib/use-live.ts';
import { ArrivalForm } from './arrival-form.tsx';
import { HomeScreen } from './home-screen.tsx';
import { keepPage } from './keep-page.ts';
import { pageOf } from './page-state.ts';
import type { PageView } from './page-view.ts';
import { UploadStatus } from './send-photo.tsx';
import { useHome } from './use-home.ts';
import { useIsWide } from './use-is-wide.ts';
import { useKeptHistory } from './use-kept-history.ts';
import { useUnread } from './use-unread.ts';

const MID_CONVERSATION_MS = 60 * 60_000;

const screenKey = (code: string) => `porchlight:${code}:screen`;

/** A guest who left the page in the middle of a chat comes back for the reply. */
function isMidConversation({ chat, bridge }: PageView): boolean {
  const last = chat.history.messages.findLast(({ isTimed }) => !isTimed);
  const isRecent =
    last !== undefined && Date.parse(last.timestamp) > Date.now() - MID_CONVERSATION_MS;
  // On a phone that is new to a stay, it was someone else who wrote.
  return (
    isRecent &&
    (storage.get(screenKey(bridge.code)) ?? (chat.opened?.stay ? 'home' : 'chat')) === 'chat'
  );
}

function Panel({
  home,
  guide,
  ...view
}: PageView & { home: Home | undefined; guide: Guide | undefined }) {
  const page = pageOf(view.chat);
  if (page.panel === 'form' && home?.stay)
    return <ArrivalForm {...view} stay={home.stay} guide={guide} />;
  if (page.panel !== 'guide') return <HomeScreen {...view} home={home} guide={guide} />;
  return (
    <div class="stack padded">
      <h2 class="unseen">{view.t('title')}</h2>
      {guide && view.chat.isCutOff && <Notices {...view} list={guide.notices} />}
      {guide ? (
        <GuideContents
          {...view}
          guide={guide}
          only={page.section}
          onChoose={(section) => page.change({ section })}
        />
      ) : (
        <p class="note">{view.t(view.chat.opened ? 'loading' : 'empty')}</p>
      )}
    </div>
  );
}

/** The tabs, the panel and the starter chips, around the chat's own transcript and message box. */
export function GuestPage(view: PageView) {
  const { chat, t, outer } = view;
  const { opened, history, outbox } = chat;
  const page = pageOf(chat);
  const panel = useRef<HTMLDivElement>(null);
  const isWide = useIsWide();
  const home = useHome(view);
  const guide = useGuide(view);
  useKeptHistory(view, guide);
  // Or the copy on the device would keep what the host has withdrawn.
  useLive(chat, history.messages.length === 0);

  if (opened) page.isChatting ??= isMidConversation(view);
  // With nothing to show, the chat says what is wrong.
  const isChatting = page.isChatting ?? (chat.isCutOff && (!home || isMidConversation(view)));
  const screen = isChatting ? 'chat' : page.panel;
  const unread = useUnread(view, isChatting || isWide);
  useBack(screen !== 'home' && page.isChatting !== undefined && !isWide, () => page.show('home'));

  useLayoutEffect(() => {
    if (outbox.items.length > 0) page.show('chat');
  }, [outbox.items.at(-1)?.clientMessageId]);

  useLayoutEffect(() => {
    if (page.isChatting !== undefined) storage.set(screenKey(view.bridge.code), screen);
  }, [screen, page.isChatting]);

  useLayoutEffect(() => panel.current?.scrollTo(0, 0), [page.panel]);

  useLayoutEffect(() => {
    const root = panel.current?.getRootNode() as ShadowRoot | undefined;
    if (home?.color) root?.host.setAttribute('color', home.color);
    else root?.host.removeAttribute('color');
  }, [home?.color]);

  useEffect(() => {
    if (opened && home && guide) keepPage([home.photoUrl, home.logoUrl]).catch(() => {});
  }, [
    Boolean(opened && home && guide),
    history.messages.length > 0,
    home?.photoUrl,
    home?.logoUrl,
  ]);

  const photoIds = photosToKeep(guide);
  useEffect(() => {
    if (guide || chat.isCutOff) keepPhotos(view, photoIds).catch(() => {});
  }, [photoIds.join(), Boolean(opened), chat.isCutOff, Boolean(guide)]);

  const hasWritten =
    outbox.items.length > 0 || history.messages.some(({ type }) => type === 'user');
  const starters =
    screen === 'form' || (isChatting && hasWritten) ? [] : (home ?? opened)?.starters;
  const shown = page.panel === 'form' ? 'home' : page.panel;
  return (
    <>
      <nav class="screens" aria-label={t('tabs')}>
        {(['home', 'guide', 'chat'] as const).map((tab) => (
          <button
            type="button"
            key={tab}
            class={`tab-${tab} ${tab === shown ? 'beside' : ''}`}
            aria-current={tab === (isChatting ? 'chat' : shown) || undefined}
            onClick={() => page.show(tab)}
          >
            <Pictogram name={tab} />
            {t(tab)}
            {tab === 'chat' && unread.length > 0 && (
              <span class="count" role="img" aria-label={t('unread', { count: unread.length })}>
                {unread.length}
              </span>
            )}
          </button>
        ))}
      </nav>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable by keyboard */}
      <div class={isChatting ? 'panel behind' : 'panel'} ref={panel} tabIndex={0}>
        {chat.isCutOff && home && !isChatting && <p class="banner">{t('offline')}</p>}
        {unread.some(({ sender }) => sender) && (
          <button type="button" class="banner strong" onClick={() => page.show('chat')}>
            {t('hostWrote')}
          </button>
        )}
        {(isWide || !isChatting) && <Panel {...view} home={home} guide={guide} />}
      </div>
      <div class="above-box">
        <UploadStatus {...view} />
        <div class="sideways starters">
          {starters?.map((chip) => (
            <button
              type="button"
              class="chip"
              part="chip"
              key={chip}
              onClick={() => chat.ask({ message: outer.t(`chip.${chip}`) })}
            >
              {outer.t(`chip.${chip}`)}
            </button>
          ))}
        </div>
      </div>
    </>
  );
}

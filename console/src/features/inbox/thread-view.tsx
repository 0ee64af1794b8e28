import { ChevronDown, ChevronUp } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { RequestCard } from '../../components/request-card.tsx';
import { joined } from '../../components/rows.tsx';
import { Loaded } from '../../components/states.tsx';
import { TellGuest } from '../../components/tell-guest.tsx';
import { hasCode } from '../../lib/explain.ts';
import { useFormat } from '../../lib/format.ts';
import { paths } from '../../lib/paths.ts';
import { type OpenThread, useMarkReadMutation, useThreadQuery } from './api.ts';
import { ReplyBox } from './reply-box.tsx';
import { StayPanel } from './stay-panel.tsx';
import { ThreadHeader } from './thread-header.tsx';
import { Transcript } from './transcript.tsx';
import { useTypingLapse } from './use-typing.ts';

/** Where the panel has no room beside the messages, this line sums it up and swaps the two. */
function PanelToggle({
  thread: { stay, isStaying, assignee },
  isOpen,
  onToggle,
}: {
  thread: OpenThread;
  isOpen: boolean;
  onToggle: () => void;
}) {
  const { t } = useTranslation();
  const format = useFormat();
  const Icon = isOpen ? ChevronUp : ChevronDown;
  return (
    <button
      type="button"
      aria-expanded={isOpen}
      className="flex min-h-10 items-center gap-2 border-b border-line bg-card px-4 text-left text-sm -outline-offset-2 @3xl:hidden"
      onClick={onToggle}
    >
      <span className="flex-1 truncate">
        {joined(
          stay ? t(isStaying ? 'panel.codeOpen' : 'panel.codeShut') : t('panel.title'),
          stay && `${format.day(stay.checkIn)} – ${format.day(stay.checkOut)}`,
          assignee?.name,
        )}
      </span>
      <Icon className="text-soft" />
    </button>
  );
}

export function ThreadView({ id, onClose }: { id: string; onClose?: () => void }) {
  const { t } = useTranslation();
  const [pages, setPages] = useState(1);
  const query = useThreadQuery({ params: { id }, query: { pages } });
  const [showsPanel, setShowsPanel] = useState(false);
  const log = useRef<HTMLDivElement>(null);
  useTypingLapse(query.data?.typing, query.refetch);
  const offers = query.data?.tasks.filter(({ news }) => news) ?? [];
  // A task is finished in the panel, and the offer to tell the guest stands among the messages.
  const offered = offers.at(-1)?._id;
  useEffect(() => {
    if (!offered) return;
    setShowsPanel(false);
    log.current?.scrollTo(0, 0);
  }, [offered]);

  const [markRead] = useMarkReadMutation();
  const unreadTo = query.data?.isUnread ? query.data.position : undefined;

  useEffect(() => {
    if (unreadTo) markRead({ params: { id }, body: { position: unreadTo } });
  }, [id, unreadTo, markRead]);

  if (hasCode(query.error, 'NOT_FOUND')) {
    return (
      <div className="p-4">
        <Notice>
          {t('inbox.gone')}
          <ButtonLink to={paths.inbox}>{t('inbox.back')}</ButtonLink>
        </Notice>
      </div>
    );
  }
  return (
    // The pages already shown stay while more are fetched.
    <Loaded query={{ ...query, currentData: query.data }} failed="inbox.loadFailed">
      {(thread) => (
        <section
          aria-label={thread.property.name}
          className="@container flex min-h-0 flex-col overflow-hidden bg-page"
        >
          <ThreadHeader thread={thread} onClose={onClose} />
          <PanelToggle
            thread={thread}
            isOpen={showsPanel}
            onToggle={() => setShowsPanel(!showsPanel)}
          />
          <div className="flex min-h-0 flex-1">
            <div className={`flex min-w-0 flex-1 flex-col ${showsPanel ? '@max-3xl:hidden' : ''}`}>
              {/* Reversed, so that it opens at its end and stays there as messages arrive. */}
              <div
                ref={log}
                role="log"
                aria-label={t('inbox.messages')}
                // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable by keyboard
                tabIndex={0}
                className="relative flex flex-1 flex-col-reverse overflow-y-auto -outline-offset-2"
              >
                <div className="grid grid-cols-1 gap-3 p-4">
                  {thread.hasMore && (
                    <Button className="justify-self-center" onClick={() => setPages(pages + 1)}>
                      {t('inbox.earlier')}
                    </Button>
                  )}
                  <Transcript thread={thread} />

                  {/* They would push a cry for help out of view, and are under Requests too. */}
                  {thread.state !== 'emergency' &&
                    !thread.isUrgent &&
                    thread.requests.map((request) => (
                      <RequestCard key={request._id} request={request} />
                    ))}
                  {offers.map((task) => (
                    <TellGuest key={task._id} task={task} />
                  ))}
                </div>
              </div>
              <ReplyBox thread={thread} onSent={() => log.current?.scrollTo(0, 0)} />
            </div>
            <section
              aria-label={t('panel.title')}
              // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable by keyboard
              tabIndex={0}
              className={`w-full shrink-0 overflow-y-auto border-line bg-card -outline-offset-2 @3xl:w-64 @3xl:border-l ${showsPanel ? '' : '@max-3xl:hidden'}`}
            >
              <StayPanel thread={thread} />
            </section>
          </div>
        </section>
      )}
    </Loaded>
  );
}

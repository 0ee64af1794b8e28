import { MessagesSquare } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { IconTile } from '../../components/badge.tsx';
import { useTitle } from '../../components/page.tsx';
import { InboxTabs } from './inbox-tabs.tsx';
import { ThreadList } from './thread-list.tsx';
import { ThreadView } from './thread-view.tsx';

/** The list and a conversation side by side, or on a phone one at a time. */
export default function InboxPage() {
  const { t } = useTranslation();
  const { threadId } = useParams();
  useTitle(t('nav.inbox'));
  const listOnly = threadId ? 'max-lg:hidden' : '';

  return (
    <div className="relative min-h-96 flex-1">
      <div
        className={`mx-auto flex max-w-[96rem] flex-col gap-4 lg:absolute lg:inset-0 lg:px-8 lg:pt-10 lg:pb-6 ${threadId ? 'absolute inset-0' : 'px-4 py-6'}`}
      >
        <h1
          className={`text-2xl font-bold tracking-tight md:text-3xl lg:mb-2 ${threadId ? 'max-lg:sr-only' : ''}`}
        >
          {t('nav.inbox')}
        </h1>
        <div className={listOnly}>
          <InboxTabs />
        </div>
        <div className="grid min-h-0 flex-1 grid-cols-1 grid-rows-1 gap-4 lg:grid-cols-[20rem_minmax(0,1fr)]">
          <div className={`lg:overflow-y-auto lg:p-1 ${listOnly}`}>
            <ThreadList />
          </div>
          {threadId ? (
            <div className="grid min-h-0 grid-cols-1 grid-rows-1 overflow-hidden border-line lg:rounded-2xl lg:border">
              <ThreadView key={threadId} id={threadId} />
            </div>
          ) : (
            <p className="card grid place-content-center justify-items-center gap-3 text-soft max-lg:hidden">
              <IconTile icon={MessagesSquare} />
              {t('inbox.choose')}
            </p>
          )}
        </div>
      </div>
    </div>
  );
}

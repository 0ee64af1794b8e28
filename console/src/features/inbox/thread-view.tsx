import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { Loaded } from '../../components/states.tsx';
import { hasCode } from '../../lib/explain.ts';
import { paths } from '../../lib/paths.ts';
import { useMarkReadMutation, useThreadQuery } from './api.ts';
import { ReplyBox } from './reply-box.tsx';
import { RequestCard } from './request-card.tsx';
import { ThreadHeader } from './thread-header.tsx';
import { Transcript } from './transcript.tsx';

export function ThreadView({ id }: { id: string }) {
  const { t } = useTranslation();
  const [pages, setPages] = useState(1);
  const query = useThreadQuery({ params: { id }, query: { pages } });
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
          className="flex min-h-0 flex-col overflow-hidden border-line bg-page lg:rounded-2xl lg:border"
        >
          <ThreadHeader thread={thread} />
          {/* Reversed, so that it opens at its end and stays there as messages arrive. */}
          <div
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
            </div>
          </div>
          <ReplyBox thread={thread} />
        </section>
      )}
    </Loaded>
  );
}

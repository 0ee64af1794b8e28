import type { InboxQuery, InboxThread } from '@porchlight/shared/contract';
import { Inbox } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';
import { ButtonLink } from '../../components/button.tsx';
import { SearchBox } from '../../components/field.tsx';
import { GuestName } from '../../components/guest-name.tsx';
import { Pager } from '../../components/pager.tsx';
import { PropertyFilter } from '../../components/property-filter.tsx';
import { StateBadge } from '../../components/state-badge.tsx';
import { Empty, Loaded, NoMatches } from '../../components/states.tsx';
import { Toggles } from '../../components/toggles.tsx';
import { useFormat } from '../../lib/format.ts';
import { useGroups } from '../../lib/groups.ts';
import { useThreadsQuery } from '../../lib/inbox.ts';
import { paths } from '../../lib/paths.ts';
import { useDebounced } from '../../lib/use-debounced.ts';

const FILTERS = ['all', 'waiting', 'unread', 'mine', 'person'] as const;

function Row({ thread }: { thread: InboxThread }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { _id, property, excerpt, isUnread, lastMessageAt } = thread;
  return (
    <li>
      <NavLink
        to={`${paths.inbox}/${_id}`}
        className="relative grid grid-cols-1 gap-1 p-3.5 -outline-offset-2 hover:bg-well aria-[current=page]:bg-well"
      >
        <span className="flex items-center gap-2">
          {isUnread && (
            <span className="size-2 shrink-0 rounded-full bg-ember">
              <span className="sr-only">{t('inbox.unread')}</span>
            </span>
          )}
          <span className="line-clamp-2 flex-1 font-semibold">{property.name}</span>
          <time dateTime={lastMessageAt} className="shrink-0 text-xs text-soft">
            {format.relative(lastMessageAt)}
          </time>
        </span>
        <span className={`line-clamp-2 text-sm ${isUnread ? '' : 'text-soft'}`}>{excerpt}</span>
        <span className="flex items-center gap-2 text-xs text-soft">
          <StateBadge {...thread} />
          <span className="truncate">
            <GuestName {...thread} />
            {thread.assignee && ` → ${thread.assignee.name}`}
          </span>
        </span>
      </NavLink>
    </li>
  );
}

export function ThreadList() {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const [view, setView] = useState<InboxQuery>({ filter: 'all', page: 1 });
  const search = useDebounced(typed).trim().slice(0, 200) || undefined;
  const groups = useGroups();
  const query = useThreadsQuery({ query: { ...view, search } });
  const narrow = (change: Partial<InboxQuery>) => setView({ ...view, ...change, page: 1 });
  const isNarrowed =
    search || view.propertyId || view.groupId || view.filter !== 'all' || view.page > 1;

  function type(text: string): void {
    setTyped(text);
    narrow({});
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <SearchBox label={t('inbox.search')} value={typed} onChange={type} />
      <PropertyFilter
        groups={groups}
        value={view.propertyId ?? view.groupId}
        onChange={(id) =>
          narrow(
            groups.some(({ _id }) => _id === id)
              ? { groupId: id, propertyId: undefined }
              : { propertyId: id, groupId: undefined },
          )
        }
      />
      <Toggles
        label={t('inbox.filter')}
        options={FILTERS.map((filter) => [filter, t(`inbox.filter.${filter}`)])}
        value={view.filter}
        onChange={(filter) => narrow({ filter })}
      />
      <Loaded query={query} failed="inbox.loadFailed">
        {({ threads, hasMore }) => (
          <>
            {threads.length > 0 ? (
              <ul className="card divide-y divide-line overflow-hidden">
                {threads.map((thread) => (
                  <Row key={thread._id} thread={thread} />
                ))}
              </ul>
            ) : isNarrowed ? (
              <NoMatches />
            ) : (
              <Empty icon={Inbox} text={t('inbox.empty')}>
                <ButtonLink to={paths.alerts}>{t('inbox.setUpAlerts')}</ButtonLink>
              </Empty>
            )}
            <Pager
              number={view.page}
              hasMore={hasMore}
              onTurn={(page) => setView({ ...view, page })}
            />
          </>
        )}
      </Loaded>
    </div>
  );
}

import type { InboxThread } from '@porchlight/shared/contract';
import { Siren } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';
import { toast } from 'sonner';
import { Button } from '../components/button.tsx';
import { explain } from '../lib/explain.ts';
import { useSetStateMutation, useThreadsQuery } from '../lib/inbox.ts';
import { paths } from '../lib/paths.ts';
import { useFlash } from '../lib/use-flash.ts';

/** The next emergency takes this one's place, and must not catch the rest of a double tap. */
const REST_MS = 1500;

function Emergency({ _id: id, property, excerpt, position: seen }: InboxThread) {
  const { t } = useTranslation();
  const [resting, rest] = useFlash(REST_MS);
  const [setState, { isLoading }] = useSetStateMutation();

  async function acknowledge(): Promise<void> {
    const { data, error } = await setState({
      params: { id },
      body: { action: 'acknowledge', seen },
    });
    rest(id);
    if (!data) toast.error(explain(error, 'errors.SERVER_ERROR'));
    else toast(t(data.state === 'emergency' ? 'inbox.wroteAgain' : 'emergency.acknowledged'));
  }

  return (
    <>
      <Siren className="text-xl max-sm:hidden" />
      <Link to={`${paths.inbox}/${id}`} className="min-w-0 flex-1 text-sm outline-card">
        <span className="line-clamp-2 font-bold underline">
          {t('emergency.at', { name: property.name })}
        </span>
        <span className="line-clamp-2">{excerpt}</span>
      </Link>
      <Button
        className="shrink-0 text-ink outline-card"
        busy={isLoading}
        disabled={Boolean(resting)}
        onClick={acknowledge}
      >
        {t('emergency.acknowledge')}
      </Button>
    </>
  );
}

/** On every screen, until someone has acknowledged each. The open conversation's comes first. */
export function EmergencyBanner() {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const { threads = [], hasMore } = useThreadsQuery({ query: { filter: 'emergency' } }).data ?? {};
  const shown = threads.find(({ _id }) => pathname.endsWith(_id)) ?? threads[0];
  if (!shown) return null;
  return (
    <div
      role="alert"
      className="sticky top-0 z-20 bg-bad px-4 py-2.5 text-card md:px-8 print:hidden"
    >
      <div className="flex items-center gap-3">
        <Emergency {...shown} />
      </div>
      {threads.length > 1 && (
        <Link
          to={paths.inbox}
          className="mt-1 inline-block py-0.5 text-sm font-semibold underline outline-card"
        >
          {t('emergency.others', { number: `${threads.length - 1}${hasMore ? '+' : ''}` })}
        </Link>
      )}
    </div>
  );
}

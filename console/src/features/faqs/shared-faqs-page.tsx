import type { FaqRevision, Property, SharedFaq } from '@porchlight/shared/contract';
import { History, Plus, Share2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { ConfirmDialog } from '../../components/dialog.tsx';
import { SearchBox } from '../../components/field.tsx';
import { Page } from '../../components/page.tsx';
import { usePaging } from '../../components/pager.tsx';
import { PropertyChecklist } from '../../components/property-checklist.tsx';
import { Empty, Loaded, NoMatches } from '../../components/states.tsx';
import { usePropertiesQuery } from '../../lib/queries.ts';
import { report } from '../../lib/report.ts';
import { matches } from '../../lib/search.ts';
import { useExposed } from '../../lib/secrets.ts';
import {
  useAddSharedFaqMutation,
  useDeleteSharedFaqMutation,
  useEditSharedFaqMutation,
  useSharedFaqsQuery,
} from './api.ts';
import { FaqCard } from './faq-card.tsx';
import { FaqEditor } from './faq-editor.tsx';
import { FaqTabs } from './faq-tabs.tsx';
import { HistoryDialog } from './history-dialog.tsx';
import type { Draft } from './merge-edit.ts';

function useSaveShared() {
  const [add] = useAddSharedFaqMutation();
  const [edit] = useEditSharedFaqMutation();
  return (faq: SharedFaq | undefined, draft: Draft, propertyIds: string[]) => {
    const body = { ...draft, propertyIds, updatedAt: faq?.updatedAt };
    return faq ? edit({ params: { id: faq._id }, body }) : add({ body });
  };
}

function SharedEditor({
  faq,
  owned,
  onClose,
}: {
  faq?: SharedFaq;
  owned: Property[];
  onClose: () => void;
}) {
  const save = useSaveShared();
  const [propertyIds, setPropertyIds] = useState(faq?.propertyIds ?? owned.map(({ _id }) => _id));
  return (
    <FaqEditor
      propertyId={faq?.propertyIds[0] ?? owned[0]?._id ?? ''}
      propertyIds={propertyIds}
      faq={faq && { ...faq, shared: false, overridden: false }}
      save={(_, draft) => save(faq, draft, propertyIds)}
      onClose={onClose}
    >
      <PropertyChecklist properties={owned} selected={propertyIds} onChange={setPropertyIds} />
    </FaqEditor>
  );
}

function SharedFaqs({ faqs }: { faqs: SharedFaq[] }) {
  const { t } = useTranslation();
  const owned = usePropertiesQuery().data?.owned ?? [];
  const save = useSaveShared();
  const exposed = useExposed();
  const [remove] = useDeleteSharedFaqMutation();
  const [search, setSearch] = useState('');
  const [editing, setEditing] = useState<{ faq?: SharedFaq }>();
  const [deleting, setDeleting] = useState<SharedFaq>();
  const [isInHistory, setInHistory] = useState(false);
  const { page, pager } = usePaging(
    faqs.filter(({ question, answer }) => matches(search, question, answer)),
    25,
    search,
  );

  function restore({ faqId, before }: FaqRevision) {
    const faq = faqs.find(({ _id }) => _id === faqId);
    return save(faq, before, faq?.propertyIds ?? []);
  }

  if (editing) {
    return (
      <ul>
        <SharedEditor {...editing} owned={owned} onClose={() => setEditing(undefined)} />
      </ul>
    );
  }
  return (
    <>
      <div className="flex flex-wrap gap-3">
        <div className="min-w-48 flex-1">
          <SearchBox label={t('faqs.search')} value={search} onChange={setSearch} />
        </div>
        <Button icon={History} onClick={() => setInHistory(true)}>
          {t('history.title')}
        </Button>
        <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
          {t('shared.add')}
        </Button>
      </div>
      {page.length > 0 ? (
        <ul className="grid grid-cols-1 gap-3">
          {page.map((faq) => (
            <FaqCard
              key={faq._id}
              faq={faq}
              isExposed={exposed.some(({ kind, key }) => kind === 'sharedFaq' && key === faq._id)}
              locked={false}
              onEdit={() => setEditing({ faq })}
              onDelete={() => setDeleting(faq)}
            >
              <Badge icon={Share2}>
                {t('common.propertyCount', { count: faq.propertyIds.length })}
              </Badge>
              {faq.overriddenAt.length > 0 && (
                <Badge tone="accent">
                  {t('shared.overrides', { number: faq.overriddenAt.length })}
                </Badge>
              )}
            </FaqCard>
          ))}
        </ul>
      ) : faqs.length > 0 ? (
        <NoMatches />
      ) : (
        <Empty icon={Share2} text={t('shared.empty')} />
      )}
      {pager}
      {isInHistory && (
        <HistoryDialog
          propertyIds={owned.map(({ _id }) => _id)}
          restore={restore}
          onClose={() => setInHistory(false)}
        />
      )}
      {deleting && (
        <ConfirmDialog
          title={t('faqs.delete')}
          description={t('shared.deleteWarning')}
          action={t('common.delete')}
          onConfirm={() =>
            report(remove({ params: { id: deleting._id } }), 'faqs.deleted', 'faqs.deleteFailed')
          }
          onClose={() => setDeleting(undefined)}
        />
      )}
    </>
  );
}

export default function SharedFaqsPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.faqs')} lead={t('shared.lead')}>
      <FaqTabs />
      <Loaded query={useSharedFaqsQuery({})} failed="faqs.loadFailed">
        {(faqs) => <SharedFaqs faqs={faqs} />}
      </Loaded>
    </Page>
  );
}

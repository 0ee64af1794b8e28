import type { Property, SharedFaq } from '@porchlight/shared/contract';
import { History, Plus, Share2, Upload } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { ConfirmDialog } from '../../components/dialog.tsx';
import { SearchBox } from '../../components/field.tsx';
import { HomesBadges } from '../../components/homes-badges.tsx';
import { Page } from '../../components/page.tsx';
import { usePaging } from '../../components/pager.tsx';
import { Empty, Loaded, NoMatches } from '../../components/states.tsx';
import { usePropertiesQuery } from '../../lib/queries.ts';
import { report } from '../../lib/report.ts';
import { matches } from '../../lib/search.ts';
import { useExposed } from '../../lib/secrets.ts';
import { useDeleteSharedFaqMutation, useSharedFaqsQuery } from './api.ts';
import { FaqCard } from './faq-card.tsx';
import { FaqEditor } from './faq-editor.tsx';
import { FaqTabs } from './faq-tabs.tsx';
import { HistoryDialog } from './history-dialog.tsx';
import { ImportShared } from './import-shared.tsx';
import { useEditing } from './use-editing.ts';
import { useRestore } from './use-restore.ts';
import { useSaveShared } from './use-save-shared.ts';

function SharedFaqs({ faqs, owned }: { faqs: SharedFaq[]; owned: Property[] }) {
  const { t } = useTranslation();
  const save = useSaveShared();
  const exposed = useExposed();
  const [remove] = useDeleteSharedFaqMutation();
  const [search, setSearch] = useState('');
  const { setEditing, editor } = useEditing('shared');
  const { restore } = useRestore();
  const [deleting, setDeleting] = useState<SharedFaq>();
  const [isInHistory, setInHistory] = useState(false);
  const [isImporting, setImporting] = useState(false);
  const { page, pager } = usePaging(
    faqs.filter(({ question, answer }) => matches(search, question, answer)),
    25,
    search,
  );

  function removeFaq({ _id: id }: SharedFaq): Promise<boolean> {
    const undo = () => restore({ faqId: id });
    return report(remove({ params: { id } }), 'faqs.deleted', 'faqs.deleteFailed', undo);
  }

  if (editor) {
    const propertyId = editor.faq?.propertyIds?.[0] ?? owned[0]?._id ?? '';
    return (
      <ul>
        <FaqEditor {...editor} propertyId={propertyId} homes={owned} save={save} />
      </ul>
    );
  }
  return (
    <>
      <div className="flex flex-wrap gap-3">
        <div className="min-w-48 flex-1">
          <SearchBox label={t('faqs.search')} value={search} onChange={setSearch} />
        </div>
        <Button icon={Upload} onClick={() => setImporting(true)}>
          {t('import.action')}
        </Button>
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
              <HomesBadges {...faq} />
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
      {isImporting && <ImportShared owned={owned} onClose={() => setImporting(false)} />}
      {isInHistory && <HistoryDialog onClose={() => setInHistory(false)} />}
      {deleting && (
        <ConfirmDialog
          title={t('faqs.delete')}
          description={t('shared.deleteWarning')}
          action={t('common.delete')}
          onConfirm={() => removeFaq(deleting)}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </>
  );
}

export default function SharedFaqsPage() {
  const { t } = useTranslation();
  const properties = usePropertiesQuery();
  return (
    <Page title={t('nav.faqs')} lead={t('shared.lead')}>
      <FaqTabs />
      <Loaded query={useSharedFaqsQuery({})} failed="faqs.loadFailed">
        {(faqs) => (
          <Loaded query={properties} failed="properties.loadFailed">
            {({ owned }) => <SharedFaqs faqs={faqs} owned={owned} />}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}

import type { FaqRevision } from '@porchlight/shared/contract';
import { History, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { SearchBox } from '../../components/field.tsx';
import { usePaging } from '../../components/pager.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { useFormat } from '../../lib/format.ts';
import { useAllProperties } from '../../lib/queries.ts';
import { matches } from '../../lib/search.ts';
import { useFaqHistoryQuery } from './api.ts';
import { useRestore } from './use-restore.ts';

interface Props {
  /** Without one, the history of the shared FAQs. */
  propertyId?: string;
  onClose: () => void;
}

export function HistoryDialog({ propertyId, onClose }: Props) {
  const { t } = useTranslation();
  const format = useFormat();
  const query = useFaqHistoryQuery({ query: { propertyId } });
  const { restore, isRestoring } = useRestore();
  const properties = useAllProperties();
  const named = (ids: string[]) =>
    format.list(properties.filter(({ _id }) => ids.includes(_id)).map(({ name }) => name));
  const [search, setSearch] = useState('');
  const found = query.currentData?.filter(({ before }) =>
    matches(search, before.question, before.answer),
  );
  const { page, pager } = usePaging(found ?? [], 10, search);

  async function choose({ _id: revisionId, faqId }: FaqRevision): Promise<void> {
    if (await restore({ propertyId, faqId, revisionId })) onClose();
  }

  return (
    <Dialog wide title={t('history.title')} description={t('history.lead')} onClose={onClose}>
      <Loaded query={query} failed="faqs.loadFailed">
        {(all) =>
          all.length === 0 ? (
            <Empty icon={History} text={t('history.empty')} />
          ) : (
            <>
              <SearchBox label={t('faqs.search')} value={search} onChange={setSearch} />
              <ul className="divide-y divide-line">
                {page.map((revision) => (
                  <li key={revision._id} className="flex flex-wrap items-start gap-3 py-3">
                    <div className="min-w-0 flex-1 basis-60">
                      <p className="font-medium">{revision.before.question}</p>
                      <p className="line-clamp-4 whitespace-pre-wrap text-sm">
                        {revision.wasOnlyMoved ? t('history.onlyMoved') : revision.before.answer}
                      </p>
                      <p className="mt-1 text-xs text-soft">
                        {t(`visibility.${revision.before.visibility}`)} ·{' '}
                        {t(revision.wasDeleted ? 'history.deletedBy' : 'history.changedBy', {
                          name: revision.editor,
                        })}{' '}
                        · {format.dateTime(revision.createdAt)}
                      </p>
                      {(['wasAt', 'wasNotAt'] as const).map(
                        (side) =>
                          named(revision[side]) && (
                            <p key={side} className="line-clamp-2 text-xs text-soft">
                              {t(`history.${side}`, { names: named(revision[side]) })}
                            </p>
                          ),
                      )}
                    </div>
                    <Button icon={Undo2} disabled={isRestoring} onClick={() => choose(revision)}>
                      {t('history.restore')}
                    </Button>
                  </li>
                ))}
              </ul>
              {pager}
            </>
          )
        }
      </Loaded>
    </Dialog>
  );
}

import type { FaqRevision } from '@porchlight/shared/contract';
import { History, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { SearchBox } from '../../components/field.tsx';
import { usePaging } from '../../components/pager.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { useSettleVisibility } from '../../lib/audience.ts';
import { useFormat } from '../../lib/format.ts';
import { report } from '../../lib/report.ts';
import { matches } from '../../lib/search.ts';
import { useFaqHistoryQuery } from './api.ts';

interface Props {
  /** Without one, the history of the shared FAQs. */
  propertyId?: string;
  /** Those whose codes a restored FAQ may hold. */
  propertyIds: string[];
  restore: (revision: FaqRevision) => PromiseLike<{ error?: unknown }>;
  onClose: () => void;
}

export function HistoryDialog({ propertyId, propertyIds, restore, onClose }: Props) {
  const { t } = useTranslation();
  const format = useFormat();
  const query = useFaqHistoryQuery({ query: { propertyId } });
  const settle = useSettleVisibility();
  const [search, setSearch] = useState('');
  const found = query.currentData?.filter(({ before }) =>
    matches(search, before.question, before.answer),
  );
  const { page, pager } = usePaging(found ?? [], 10, search);

  async function choose(revision: FaqRevision): Promise<void> {
    const { before } = revision;
    const visibility = await settle({ ...before, propertyIds }, before);
    if (!visibility) return void toast.error(t('faqs.saveFailed'));
    const restoring = restore({ ...revision, before: { ...before, visibility } });
    const done = visibility === before.visibility ? 'history.restored' : 'history.restoredForStay';
    if (await report(restoring, done, 'faqs.saveFailed')) onClose();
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
                        {revision.before.answer}
                      </p>
                      <p className="mt-1 text-xs text-soft">
                        {t(`visibility.${revision.before.visibility}`)} ·{' '}
                        {t(revision.wasDeleted ? 'history.deletedBy' : 'history.changedBy', {
                          name: revision.editor,
                        })}{' '}
                        · {format.dateTime(revision.createdAt)}
                      </p>
                    </div>
                    <Button icon={Undo2} onClick={() => choose(revision)}>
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

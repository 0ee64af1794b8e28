import type { Faq } from '@porchlight/shared/contract';
import { BookOpen, Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { ConfirmDialog } from '../../components/dialog.tsx';
import { SearchBox } from '../../components/field.tsx';
import { usePaging } from '../../components/pager.tsx';
import { Empty, NoMatches } from '../../components/states.tsx';
import type { FaqList } from '../../lib/faq-list.ts';
import { report } from '../../lib/report.ts';
import { matches } from '../../lib/search.ts';
import { FaqCard } from './faq-card.tsx';
import { FaqEditor } from './faq-editor.tsx';
import { keepDraft, keptDraft } from './kept-draft.ts';
import { useFaqEdits } from './use-faq-edits.ts';

const PAGE_SIZE = 25;

interface Props {
  propertyId: string;
  list: FaqList;
  refetch: () => PromiseLike<{ data?: FaqList }>;
}

export function FaqManager({ propertyId, list, refetch }: Props) {
  const { t } = useTranslation();
  const [search, setSearch] = useState('');
  const [editing, setEditing] = useState(() => keptDraft(propertyId));
  const [deleting, setDeleting] = useState<Faq>();
  const { save, remove } = useFaqEdits(propertyId, list, refetch);
  const found = list.faqs.filter(({ question, answer }) => matches(search, question, answer));
  const { page, pager } = usePaging(found, PAGE_SIZE, search);

  function stopEditing(): void {
    keepDraft(propertyId, undefined);
    setEditing(undefined);
  }

  const cards = page.map((faq) => (
    <FaqCard
      key={faq._id}
      faq={faq}
      locked={Boolean(editing)}
      onEdit={() => setEditing({ faq })}
      onDelete={() => setDeleting(faq)}
    />
  ));
  if (editing) {
    // One editor under one key, so the draft survives a search, a page turn or the FAQ's deletion.
    const at = page.findIndex(({ _id }) => _id === editing.faq?._id);
    const editor = (
      <FaqEditor
        key="editor"
        propertyId={propertyId}
        {...editing}
        save={save}
        onClose={stopEditing}
      />
    );
    cards.splice(Math.max(at, 0), at < 0 ? 0 : 1, editor);
  }

  async function confirmDelete(faq: Faq): Promise<{ error?: unknown }> {
    const { error, theirs } = await remove(faq);
    return { error: theirs ? { error: 'STALE_VERSION' } : error };
  }

  return (
    <>
      <div className="flex flex-wrap gap-3">
        {list.faqs.length > 0 && (
          <div className="min-w-48 flex-1">
            <SearchBox label={t('faqs.search')} value={search} onChange={setSearch} />
          </div>
        )}
        <Button
          variant="primary"
          icon={Plus}
          disabled={Boolean(editing)}
          onClick={() => setEditing({})}
        >
          {t('faqs.add')}
        </Button>
      </div>
      {cards.length > 0 && <ul className="grid grid-cols-1 gap-3">{cards}</ul>}
      {cards.length === 0 &&
        (list.faqs.length > 0 ? <NoMatches /> : <Empty icon={BookOpen} text={t('faqs.empty')} />)}
      {pager}
      {deleting && (
        <ConfirmDialog
          title={t('faqs.delete')}
          description={t('faqs.deleteWarning')}
          action={t('common.delete')}
          onConfirm={() => report(confirmDelete(deleting), 'faqs.deleted', 'faqs.deleteFailed')}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </>
  );
}

import type { Faq } from '@porchlight/shared/contract';
import { DEFAULT_VISIBILITY } from '@porchlight/shared/rules/visibility';
import { BookOpen, Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { ConfirmDialog } from '../../components/dialog.tsx';
import { SearchBox } from '../../components/field.tsx';
import { usePaging } from '../../components/pager.tsx';
import { Empty, NoMatches } from '../../components/states.tsx';
import { useEssentialsQuery } from '../../lib/essentials.ts';
import type { FaqList } from '../../lib/faq-list.ts';
import { report } from '../../lib/report.ts';
import { matches } from '../../lib/search.ts';
import { useExposed } from '../../lib/secrets.ts';
import { FaqCard } from './faq-card.tsx';
import { FaqEditor } from './faq-editor.tsx';
import { FaqTools } from './faq-tools.tsx';
import { asOutcome } from './save-merged.ts';
import { SharedMark } from './shared-mark.tsx';
import { Starters } from './starters.tsx';
import { useEditing } from './use-editing.ts';
import { useFaqEdits } from './use-faq-edits.ts';
import { useRestore } from './use-restore.ts';

const PAGE_SIZE = 25;
const BLANK = {
  answer: '',
  visibility: DEFAULT_VISIBILITY,
  phrasings: [],
  translations: {},
  photoIds: [],
};

interface Props {
  propertyId: string;
  list: FaqList;
  refetch: () => PromiseLike<{ data?: FaqList }>;
}

export function FaqManager({ propertyId, list, refetch }: Props) {
  const { t } = useTranslation();
  const [search, setSearch] = useState('');
  const { setEditing, editor } = useEditing(propertyId);
  const { restore } = useRestore();
  const [deleting, setDeleting] = useState<Faq>();
  const edits = useFaqEdits(propertyId, list, refetch);
  const facts = useEssentialsQuery({ params: { propertyId } }).currentData?.facts;
  const exposed = useExposed(propertyId);
  const found = list.faqs.filter(({ question, answer }) => matches(search, question, answer));
  const { page, pager } = usePaging(found, PAGE_SIZE, search);

  function remove(faq: Faq): Promise<boolean> {
    const undo = () => restore({ propertyId, faqId: faq._id });
    return report(edits.remove(faq).then(asOutcome), 'faqs.deleted', 'faqs.deleteFailed', undo);
  }

  const cards = page.map((faq) => (
    <FaqCard
      key={faq._id}
      faq={faq}
      isExposed={exposed.some(
        ({ kind, key }) => key === faq._id && (kind === 'faq' || !faq.overridden),
      )}
      locked={Boolean(editor)}
      onEdit={() => setEditing({ faq })}
      facts={facts}
      onDelete={() => setDeleting(faq)}
    >
      <SharedMark faq={faq} propertyId={propertyId} onFollowed={refetch} />
    </FaqCard>
  ));
  if (editor) {
    // One editor under one key, so the draft survives a search, a page turn or the FAQ's deletion.
    const at = page.findIndex(({ _id }) => _id === editor.faq?._id);
    const form = <FaqEditor key="editor" {...editor} propertyId={propertyId} save={edits.save} />;
    cards.splice(Math.max(at, 0), at < 0 ? 0 : 1, form);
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
          disabled={Boolean(editor)}
          onClick={() => setEditing({})}
        >
          {t('faqs.add')}
        </Button>
      </div>
      <FaqTools propertyId={propertyId} faqs={list.faqs} edits={edits} />
      {!editor && (
        <Starters
          propertyId={propertyId}
          faqs={list.faqs}
          onChoose={(question) => setEditing({ draft: { ...BLANK, question } })}
        />
      )}
      {cards.length > 0 && <ul className="grid grid-cols-1 gap-3">{cards}</ul>}
      {cards.length === 0 &&
        (list.faqs.length > 0 ? <NoMatches /> : <Empty icon={BookOpen} text={t('faqs.empty')} />)}
      {pager}
      {deleting && (
        <ConfirmDialog
          title={t('faqs.delete')}
          description={t(deleting.shared ? 'shared.hideWarning' : 'faqs.deleteWarning')}
          action={t('common.delete')}
          onConfirm={() => remove(deleting)}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </>
  );
}

import type { FaqInput, ProposedFaq } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { usePaging } from '../../components/pager.tsx';
import { VisibilitySelect } from '../../components/visibility-select.tsx';
import { type Audience, useSettleVisibility } from '../../lib/audience.ts';
import { explain } from '../../lib/explain.ts';

interface Row extends ProposedFaq, Audience {
  number: number;
  isChosen: boolean;
  /** The preview has checked the others. */
  isEdited?: boolean;
}

const writtenIn = ({ question, answer, translations }: Row, propertyIds: string[]) => ({
  propertyIds,
  question,
  answer,
  translations,
});

interface RowProps {
  row: Row;
  propertyIds: string[];
  onChange: (change: Partial<Row>) => void;
}

function ProposedRow({ row, propertyIds, onChange }: RowProps) {
  const { t } = useTranslation();
  const { number, question, answer, visibility, unlocked, isChosen, isDuplicate } = row;
  const edit = (change: Partial<Row>) => onChange({ ...change, isEdited: true });
  return (
    <li className="flex gap-3 border-t border-line py-3">
      <input
        type="checkbox"
        aria-label={t('import.include', { number })}
        className="mt-2.5 size-6 shrink-0 accent-ember"
        checked={isChosen}
        onChange={({ target }) => onChange({ isChosen: target.checked })}
      />
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-1.5">
        <input
          aria-label={`${t('faqs.question')} ${number}`}
          className="control font-medium"
          maxLength={LIMITS.question}
          value={question}
          onChange={({ target }) => edit({ question: target.value })}
        />
        <textarea
          aria-label={`${t('faqs.answer')} ${number}`}
          className="control field-sizing-content max-h-48"
          maxLength={LIMITS.answer}
          value={answer}
          onChange={({ target }) => edit({ answer: target.value })}
        />
        <div className="flex flex-wrap items-center gap-1.5">
          {isDuplicate && <Badge tone="accent">{t('import.duplicate')}</Badge>}
          <VisibilitySelect
            subject={question}
            written={writtenIn(row, propertyIds)}
            value={{ visibility, unlocked }}
            isSettled={visibility !== 'stay' && !row.isEdited}
            onChange={edit}
            onReword={(text) => edit({ answer: text })}
          />
        </div>
      </div>
    </li>
  );
}

interface Props {
  propertyIds: string[];
  proposed: ProposedFaq[];
  addAll: (faqs: FaqInput[]) => PromiseLike<{ error?: unknown }>;
  onBack: () => void;
  onDone: () => void;
}

export function ImportPreview({ propertyIds, proposed, addAll, onBack, onDone }: Props) {
  const { t } = useTranslation();
  const [rows, setRows] = useState<Row[]>(() =>
    proposed.map((faq, at) => ({ ...faq, number: at + 1, isChosen: !faq.isDuplicate })),
  );
  const [state, setState] = useState<{ isSaving?: boolean; problem?: string }>({});
  const { page, pager } = usePaging(rows, 20, '');
  const settle = useSettleVisibility();
  const chosen = rows.filter(({ isChosen }) => isChosen);

  async function save(): Promise<void> {
    const empty = chosen.find(({ question, answer }) => !question.trim() || !answer.trim());
    if (empty) return setState({ problem: `${empty.number}: ${t('faqs.required')}` });
    setState({ isSaving: true });
    const faqs: FaqInput[] = [];
    for (const row of chosen) {
      const visibility = row.isEdited
        ? await settle(writtenIn(row, propertyIds), row)
        : row.visibility;
      if (!visibility) return setState({ problem: t('faqs.saveFailed') });
      faqs.push({ ...row, visibility });
    }
    const { error } = await addAll(faqs);
    if (error) return setState({ problem: explain(error, 'faqs.saveFailed') });
    toast.success(t('import.done', { number: chosen.length }));
    onDone();
  }

  return (
    <>
      <ol>
        {page.map((row) => (
          <ProposedRow
            key={row.number}
            row={row}
            propertyIds={propertyIds}
            onChange={(change) =>
              setRows((all) =>
                all.map((it) => (it.number === row.number ? { ...it, ...change } : it)),
              )
            }
          />
        ))}
      </ol>
      {pager}
      <Notice tone="bad">{state.problem}</Notice>
      <div className="flex flex-wrap justify-end gap-2">
        <Button onClick={onBack}>{t('common.back')}</Button>
        <Button
          variant="primary"
          busy={state.isSaving}
          disabled={chosen.length === 0}
          onClick={save}
        >
          {t('import.save', { number: chosen.length })}
        </Button>
      </div>
    </>
  );
}

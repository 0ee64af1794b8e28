import type { FaqInput, ProposedFaq } from '@porchlight/shared/contract';
import { holdsDoorCode } from '@porchlight/shared/rules/door-code';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { usePaging } from '../../components/pager.tsx';
import { VisibilitySelect } from '../../components/visibility-select.tsx';
import { explain } from '../../lib/explain.ts';

type Row = ProposedFaq & { number: number; isChosen: boolean };

function ProposedRow({ row, onChange }: { row: Row; onChange: (change: Partial<Row>) => void }) {
  const { t } = useTranslation();
  const { number, question, answer, visibility, isChosen, isDuplicate } = row;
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
          onChange={({ target }) => onChange({ question: target.value })}
        />
        <textarea
          aria-label={`${t('faqs.answer')} ${number}`}
          className="control field-sizing-content max-h-48"
          maxLength={LIMITS.answer}
          value={answer}
          onChange={({ target }) => onChange({ answer: target.value })}
        />
        <div className="flex flex-wrap items-center gap-1.5">
          <VisibilitySelect
            subject={question}
            value={visibility}
            onChange={(level) => onChange({ visibility: level })}
          />
          {isDuplicate && <Badge tone="accent">{t('import.duplicate')}</Badge>}
          {visibility !== 'stay' && holdsDoorCode(row) && (
            <Badge tone="bad">{t('visibility.doorCodeBadge')}</Badge>
          )}
        </div>
      </div>
    </li>
  );
}

interface Props {
  proposed: ProposedFaq[];
  addAll: (faqs: FaqInput[]) => PromiseLike<{ error?: unknown }>;
  onBack: () => void;
  onDone: () => void;
}

export function ImportPreview({ proposed, addAll, onBack, onDone }: Props) {
  const { t } = useTranslation();
  const [rows, setRows] = useState<Row[]>(() =>
    proposed.map((faq, at) => ({ ...faq, number: at + 1, isChosen: !faq.isDuplicate })),
  );
  const [state, setState] = useState<{ isSaving?: boolean; problem?: string }>({});
  const { page, pager } = usePaging(rows, 20, '');
  const chosen = rows.filter(({ isChosen }) => isChosen);

  async function save(): Promise<void> {
    const empty = chosen.find(({ question, answer }) => !question.trim() || !answer.trim());
    if (empty) return setState({ problem: `${empty.number}: ${t('faqs.required')}` });
    setState({ isSaving: true });
    const { error } = await addAll(chosen);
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
            onChange={(change) =>
              setRows(rows.map((other) => (other === row ? { ...row, ...change } : other)))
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

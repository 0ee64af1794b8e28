import type { Faq } from '@porchlight/shared/contract';
import { useTranslation } from 'react-i18next';
import { Collapsible } from '../../components/collapsible.tsx';
import { useGapsQuery } from './api.ts';

interface Props {
  propertyId: string;
  faqs: Faq[];
  onChoose: (question: string) => void;
}

/** The usual questions that nothing here answers yet. */
export function Starters({ propertyId, faqs, onChoose }: Props) {
  const { t } = useTranslation();
  const gaps = useGapsQuery({ params: { propertyId } }).currentData ?? [];
  const questions = gaps
    .map((topic) => t(`starter.${topic}`))
    .filter((question) => faqs.every((faq) => faq.question !== question));
  if (questions.length === 0) return null;
  return (
    <Collapsible lazy title={t('faqs.starters', { number: questions.length })}>
      <div className="flex flex-wrap gap-1.5">
        {questions.map((question) => (
          <button
            key={question}
            type="button"
            className="min-h-9 rounded-2xl border border-line bg-card px-3 py-1 text-left text-sm hover:border-accent"
            onClick={() => onChoose(question)}
          >
            {question}
          </button>
        ))}
      </div>
    </Collapsible>
  );
}

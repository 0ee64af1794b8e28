import { FACT_NAMES } from '@porchlight/shared/rules/facts';
import { useTranslation } from 'react-i18next';
import { Collapsible } from '../../components/collapsible.tsx';

export function Placeholders({ onInsert }: { onInsert: (placeholder: string) => void }) {
  const { t } = useTranslation();
  return (
    <Collapsible lazy title={t('faqs.placeholders')}>
      <p className="text-sm text-soft">{t('faqs.placeholders.hint')}</p>
      <div className="flex flex-wrap gap-1.5">
        {FACT_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            className="min-h-9 rounded-full bg-well px-3 text-sm font-medium hover:bg-glow"
            onClick={() => onInsert(`{{${name}}}`)}
          >
            {t(`fact.${name}`)}
          </button>
        ))}
      </div>
    </Collapsible>
  );
}

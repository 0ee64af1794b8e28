import type { TranslatedText } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { DETAIL_NAMES } from '@porchlight/shared/rules/details';
import { FACT_NAMES } from '@porchlight/shared/rules/facts';
import { Pencil } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { useDetailTexts } from '../../lib/detail-names.ts';
import { TONES } from './states.ts';

function Parts({
  parts,
  language,
  className,
}: {
  parts: string[];
  language: string | null;
  className?: string;
}) {
  return (
    <div
      lang={language ?? ''}
      className={`grid min-w-0 content-start gap-1 whitespace-pre-wrap wrap-anywhere ${className ?? ''}`}
    >
      {parts.map((part, at) => (
        <p key={at} className={at === 0 && parts.length > 1 ? 'font-semibold' : 'line-clamp-6'}>
          {part}
        </p>
      ))}
    </div>
  );
}

export function TextCard({
  text,
  language,
  onEdit,
}: {
  text: TranslatedText;
  language: Language;
  onEdit: () => void;
}) {
  const { t } = useTranslation();
  const details = useDetailTexts();
  const { kind, name, properties, state, translation, hindrance, hasStaleCorrection, canEdit } =
    text;
  const fact = FACT_NAMES.find((it) => kind === 'fact' && it === name);
  const detail = DETAIL_NAMES.find((it) => kind === 'note' && it === name);
  const about = [
    fact ? t(`fact.${fact}`) : t(`translations.kind.${kind}`),
    detail && details[`${detail}.name`],
    properties.length > 1
      ? t('common.propertyCount', { count: properties.length })
      : properties[0]?.name,
  ];
  const remarks = [
    state === 'stale' && t('translations.staleHint'),
    state === 'machine' && hasStaleCorrection && t('translations.staleCorrection'),
    hindrance && t(`translations.hindrance.${hindrance}`),
    !canEdit && t('translations.ownersOnly'),
  ].filter(Boolean);
  return (
    <article className="card grid grid-cols-1 gap-3 p-4 text-sm">
      <div className="flex items-center justify-between gap-2">
        <p className="min-w-0 text-soft">{about.filter(Boolean).join(' · ')}</p>
        <Badge tone={TONES[state]}>{t(`translations.state.${state}`)}</Badge>
      </div>
      <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
        <Parts parts={text.parts} language={text.language} />
        <div className="grid min-w-0 content-start justify-items-start gap-2 rounded-xl bg-well p-3">
          {translation && (
            <Parts
              parts={translation}
              language={language}
              className={state === 'stale' ? 'text-soft' : ''}
            />
          )}
          {remarks.length > 0 && <p className="text-soft">{remarks.join(' ')}</p>}
          {canEdit && (
            <Button icon={Pencil} onClick={onEdit}>
              {t(translation ? 'translations.correct' : 'translations.write')}
            </Button>
          )}
        </div>
      </div>
    </article>
  );
}

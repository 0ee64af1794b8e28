import type { FaqContent } from '@porchlight/shared/contract';
import { type Facts, fillFacts } from '@porchlight/shared/rules/facts';
import { Globe, Image, KeyRound, Pencil, QrCode, Trash2, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { IconButton } from '../../components/button.tsx';

const STYLES = {
  public: { tone: 'good', icon: Globe },
  guest: { tone: 'plain', icon: QrCode },
  stay: { tone: 'accent', icon: KeyRound },
} as const;

interface Props {
  faq: FaqContent;
  /** With a property's facts, the card shows the FAQ as its guests would get it. */
  facts?: Facts;
  isExposed: boolean;
  /** While another FAQ is being edited, so that its draft is not lost to a stray tap. */
  locked: boolean;
  onEdit: () => void;
  onDelete: () => void;
  children?: ReactNode;
}

export function FaqCard({
  faq: written,
  facts,
  isExposed,
  locked,
  onEdit,
  onDelete,
  children,
}: Props) {
  const { t } = useTranslation();
  const { faq, missing } = fillFacts(written, facts ?? {});
  const { question, answer, visibility, translations, photoIds } = faq;
  return (
    <li className="card grid grid-cols-1 gap-x-4 gap-y-2 p-4 sm:grid-cols-[minmax(0,1fr)_auto] sm:px-5">
      <div>
        <h2 className="font-semibold">{question}</h2>
        <p className="mt-1 whitespace-pre-wrap text-soft">{answer}</p>
        {facts && missing.length > 0 && (
          <p className="mt-2 text-sm text-bad">
            {t('faqs.withheld', { facts: missing.map((name) => t(`fact.${name}`)).join(', ') })}
          </p>
        )}
        <div className="mt-2 flex flex-wrap items-center gap-1.5 empty:hidden">
          {children}
          {photoIds.length > 0 && (
            <Badge icon={Image}>{t('faqs.photos', { number: photoIds.length })}</Badge>
          )}
        </div>
      </div>
      <div className="flex flex-wrap items-center gap-1 self-start">
        {isExposed && (
          <Badge tone="bad" icon={TriangleAlert}>
            {t('visibility.doorCodeBadge')}
          </Badge>
        )}
        {Object.values(translations).some(({ stale }) => stale) && (
          <Badge tone="accent">{t('faqs.translation.staleBadge')}</Badge>
        )}
        <Badge {...STYLES[visibility]}>{t(`visibility.${visibility}`)}</Badge>
        <div className="ml-auto flex">
          <IconButton icon={Pencil} label={t('common.edit')} disabled={locked} onClick={onEdit} />
          <IconButton
            icon={Trash2}
            label={t('common.delete')}
            disabled={locked}
            onClick={onDelete}
          />
        </div>
      </div>
    </li>
  );
}

import type { Faq } from '@porchlight/shared/contract';
import { holdsDoorCode } from '@porchlight/shared/rules/door-code';
import { Globe, KeyRound, Pencil, QrCode, Trash2, TriangleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { IconButton } from '../../components/button.tsx';

const LOOKS = {
  public: { tone: 'good', icon: Globe },
  guest: { tone: 'plain', icon: QrCode },
  stay: { tone: 'accent', icon: KeyRound },
} as const;

interface Props {
  faq: Faq;
  /** While another FAQ is being edited, so that its draft is not lost to a stray tap. */
  locked: boolean;
  onEdit: () => void;
  onDelete: () => void;
}

export function FaqCard({
  faq: { question, answer, visibility, translations },
  locked,
  onEdit,
  onDelete,
}: Props) {
  const { t } = useTranslation();
  return (
    <li className="card grid grid-cols-1 gap-x-4 gap-y-2 p-4 sm:grid-cols-[minmax(0,1fr)_auto] sm:px-5">
      <div>
        <h2 className="font-semibold">{question}</h2>
        <p className="mt-1 whitespace-pre-wrap text-soft">{answer}</p>
      </div>
      <div className="flex flex-wrap items-center gap-1 self-start">
        {visibility !== 'stay' && holdsDoorCode({ question, answer, translations }) && (
          <Badge tone="bad" icon={TriangleAlert}>
            {t('visibility.doorCodeBadge')}
          </Badge>
        )}
        {Object.values(translations).some(({ stale }) => stale) && (
          <Badge tone="accent">{t('faqs.translation.staleBadge')}</Badge>
        )}
        <Badge {...LOOKS[visibility]}>{t(`visibility.${visibility}`)}</Badge>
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

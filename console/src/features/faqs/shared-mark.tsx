import type { Faq } from '@porchlight/shared/contract';
import { Share2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { report } from '../../lib/report.ts';
import { useFollowSharedFaqMutation } from './api.ts';
import { useRestore } from './use-restore.ts';

interface Props {
  faq: Faq;
  propertyId: string;
  onFollowed: () => void;
}

export function SharedMark({ faq, propertyId, onFollowed }: Props) {
  const { t } = useTranslation();
  const [follow] = useFollowSharedFaqMutation();
  const { restore } = useRestore();
  if (!faq.shared) return null;
  const followAgain = () =>
    report(
      follow({ params: { id: faq._id }, body: { propertyId } }),
      'faqs.saved',
      'faqs.saveFailed',
      () => restore({ propertyId, faqId: faq._id }),
    ).then(onFollowed);
  return (
    <>
      <Badge icon={Share2}>{t(faq.overridden ? 'shared.overridden' : 'shared.badge')}</Badge>
      {faq.overridden && (
        <button type="button" className="link p-1 text-sm" onClick={followAgain}>
          {t('shared.follow')}
        </button>
      )}
    </>
  );
}

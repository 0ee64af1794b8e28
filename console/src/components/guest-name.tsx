import type { GuestRequest, InboxThread } from '@porchlight/shared/contract';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../lib/format.ts';

export function GuestName({ isVisitor, label }: Pick<InboxThread, 'isVisitor' | 'label'>) {
  const { t } = useTranslation();
  return isVisitor ? t('inbox.visitor') : label || t('inbox.guest');
}

/** Who has made a request, and when they stay. */
export function Requester({ stay, ...guest }: GuestRequest['guest']) {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <>
      <GuestName {...guest} />
      {stay && ` · ${format.days(stay.checkIn, stay.checkOut)}`}
      {stay?.isCancelled && <span className="text-bad"> · {t('stay.cancel.done')}</span>}
    </>
  );
}

import type { TourOverview } from '@porchlight/shared/contract';
import { useTranslation } from 'react-i18next';
import { FiguresTable } from '../../components/figures-table.tsx';
import { Requester } from '../../components/guest-name.tsx';
import { useFormat } from '../../lib/format.ts';

export function InterestTable({ interest }: Pick<TourOverview, 'interest'>) {
  const { t } = useTranslation();
  if (interest.length === 0) return <p className="card p-4 text-soft">{t('interest.none')}</p>;
  return (
    <FiguresTable
      headings={[t('interest.tour'), t('interest.views'), t('interest.clicks')]}
      rows={interest.map(({ tourId, name, views, clicks }) => ({
        key: tourId,
        name,
        figures: [views, clicks],
      }))}
    />
  );
}

export function BookingRequests({ requests }: Pick<TourOverview, 'requests'>) {
  const { t } = useTranslation();
  const format = useFormat();
  if (requests.length === 0) return <p className="card p-4 text-soft">{t('requests.none')}</p>;
  return (
    <ul className="card divide-y divide-line">
      {requests.map(({ _id, title, note, guest, createdAt }) => (
        <li key={_id} className="p-4 text-sm">
          <p className="font-medium">{title}</p>
          <p>
            <Requester {...guest} />
          </p>
          <p className="wrap-anywhere whitespace-pre-wrap">{note}</p>
          <time className="text-soft" dateTime={createdAt}>
            {format.relative(createdAt)}
          </time>
        </li>
      ))}
    </ul>
  );
}

import type { TourOverview } from '@porchlight/shared/contract';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../../lib/format.ts';

export function InterestTable({ interest }: Pick<TourOverview, 'interest'>) {
  const { t } = useTranslation();
  const format = useFormat();
  if (interest.length === 0) return <p className="card p-4 text-soft">{t('interest.none')}</p>;
  return (
    <div className="card px-4 py-1">
      <table className="w-full text-right text-sm">
        <thead className="text-soft">
          <tr className="*:py-2.5 *:font-medium">
            <th className="text-left">{t('interest.tour')}</th>
            <th className="pl-3">{t('interest.views')}</th>
            <th className="pl-3">{t('interest.clicks')}</th>
          </tr>
        </thead>
        <tbody>
          {interest.map(({ tourId, name, views, clicks }) => (
            <tr key={tourId} className="border-t border-line tabular-nums *:py-2.5">
              <td className="wrap-anywhere text-left font-medium">{name}</td>
              <td>{format.number(views)}</td>
              <td>{format.number(clicks)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function BookingRequests({ requests }: Pick<TourOverview, 'requests'>) {
  const { t } = useTranslation();
  const format = useFormat();
  if (requests.length === 0) return <p className="card p-4 text-soft">{t('requests.none')}</p>;
  return (
    <ul className="card divide-y divide-line">
      {requests.map(({ _id, title, note, createdAt }) => (
        <li key={_id} className="p-4 text-sm">
          <p className="font-medium">{title}</p>
          <p>{note}</p>
          <time className="text-soft" dateTime={createdAt}>
            {format.relative(createdAt)}
          </time>
        </li>
      ))}
    </ul>
  );
}

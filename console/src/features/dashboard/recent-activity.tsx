import type { Outcome } from '@porchlight/shared/contract';
import { Moon } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Badge, type Tone } from '../../components/badge.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { useFormat } from '../../lib/format.ts';
import { paths } from '../../lib/paths.ts';
import { useActivityQuery } from './api.ts';

const TONES: Partial<Record<Outcome, Tone>> = {
  answer: 'good',
  unknown: 'accent',
  host: 'accent',
  emergency: 'bad',
};

export function RecentActivity() {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <Loaded query={useActivityQuery()} failed="activity.loadFailed">
      {(items) =>
        items.length === 0 ? (
          <Empty icon={Moon} text={t('activity.none')} />
        ) : (
          <ul className="card divide-y divide-line">
            {items.map(({ _id, threadId, text, outcome, property, time }) => (
              <li key={_id} className="flex flex-wrap items-center gap-x-4 gap-y-2 p-4">
                <div className="min-w-0 flex-1 basis-56">
                  <p className="font-medium">{text}</p>
                  <p className="text-sm text-soft">
                    <Link
                      to={`${paths.inbox}/${threadId}`}
                      className="underline underline-offset-2"
                    >
                      {property.name}
                    </Link>{' '}
                    · <time dateTime={time}>{format.relative(time)}</time>
                  </p>
                </div>
                <Badge tone={TONES[outcome]}>{t(`outcome.${outcome}`)}</Badge>
              </li>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

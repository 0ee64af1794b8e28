import type { Outcome } from '@porchlight/shared/contract';
import { Moon } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Badge, type Tone } from '../../components/badge.tsx';
import { CutList } from '../../components/cut-list.tsx';
import { Row } from '../../components/rows.tsx';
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
          <CutList>
            {items.map(({ _id, threadId, text, outcome, property, time }) => (
              <Row
                key={_id}
                title={<span className="line-clamp-3 font-medium">{text}</span>}
                detail={
                  <>
                    <Link
                      to={`${paths.inbox}/${threadId}`}
                      className="underline underline-offset-2"
                    >
                      {property.name}
                    </Link>{' '}
                    · <time dateTime={time}>{format.relative(time)}</time>
                  </>
                }
                actions={
                  <span className="flex items-center">
                    <Badge tone={TONES[outcome]}>{t(`outcome.${outcome}`)}</Badge>
                  </span>
                }
              />
            ))}
          </CutList>
        )
      }
    </Loaded>
  );
}

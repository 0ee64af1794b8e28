import type { Turnover } from '@porchlight/shared/contract';
import { hasNoTime, isDue } from '@porchlight/shared/rules/turnover';
import { Check, ListChecks, Repeat, Undo2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useCleanersAt } from '../lib/cleaning.ts';
import { useFormat } from '../lib/format.ts';
import { useFinishTurnover } from '../lib/use-finish-turnover.ts';
import { Badge } from './badge.tsx';
import { Button, IconButton } from './button.tsx';
import { Badges, joined, Row } from './rows.tsx';

export function TurnoverRow({ turnover }: { turnover: Turnover }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { finish, reopen, isLoading } = useFinishTurnover();
  const { _id, property, from, deadline, today, guestCount, checklist, doneAt, doneBy } = turnover;
  const cleaners = useCleanersAt(property._id).map(({ name }) => name);
  const when = ({ date, time }: Turnover['from'], isOwnDay: boolean) =>
    isOwnDay ? format.clock(time) : `${format.weekday(date)}, ${format.clock(time)}`;
  const checked = checklist.filter(({ isChecked }) => isChecked).length;

  return (
    <Row
      title={property.name}
      detail={joined(
        t('turnover.from', { time: when(from, from.date >= today) }),
        deadline && t('turnover.by', { time: when(deadline, deadline.date === from.date) }),
        guestCount !== null && t('turnover.guests', { count: guestCount }),
        format.list(cleaners),
      )}
      actions={
        doneAt ? (
          <IconButton icon={Undo2} label={t('turnover.reopen')} onClick={() => reopen(_id)} />
        ) : (
          isDue(turnover) && (
            <Button
              icon={Check}
              className="max-sm:px-3"
              disabled={isLoading}
              onClick={() => finish(_id, property.name)}
            >
              <span className="max-sm:sr-only">{t('common.done')}</span>
            </Button>
          )
        )
      }
    >
      <Badges>
        {doneAt ? (
          <Badge tone="good" icon={Check}>
            {t('common.doneBy', { name: doneBy })}
          </Badge>
        ) : (
          <>
            {from.date < today && <Badge tone="bad">{t('turnover.overdue')}</Badge>}
            {hasNoTime(turnover) && <Badge tone="bad">{t('stays.clashes')}</Badge>}
            {deadline?.date === from.date && (
              <Badge tone="accent" icon={Repeat}>
                {t('stays.sameDay')}
              </Badge>
            )}
            {checked > 0 && (
              <Badge icon={ListChecks}>
                {t('insights.outOf', { part: checked, whole: checklist.length })}
              </Badge>
            )}
          </>
        )}
      </Badges>
    </Row>
  );
}

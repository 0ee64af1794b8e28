import type { Stay, StayEnd } from '@porchlight/shared/contract';
import { timeOf } from '@porchlight/shared/rules/stay-time';
import { Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../lib/format.ts';
import { useOverlay } from '../lib/overlay.ts';
import { nameOf } from '../lib/stay-name.ts';
import { Badge } from './badge.tsx';
import { Badges, joined, Row } from './rows.tsx';

interface Props {
  stay: Stay;
  /** The end whose time leads the row, on a list of one day. */
  end?: StayEnd;
  /** On a list of one home, the guest heads the row. */
  isAtHome?: boolean;
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function StayRow({ stay, end, isAtHome, lead, actions, children }: Props) {
  const { t } = useTranslation();
  const format = useFormat();
  const { open } = useOverlay('stay');
  const { times, sameDay } = stay;
  const when = (at: StayEnd) => `${format.day(stay[at])}, ${format.clock(times[at])}`;
  const isExpected = end === 'checkIn' && timeOf(stay, end) !== times[end];
  const time = end && (
    <p className="min-w-11 shrink-0 whitespace-nowrap pt-0.5 text-sm font-bold tabular-nums">
      {format.clock(timeOf(stay, end))}
    </p>
  );

  return (
    <Row
      lead={lead ?? time}
      title={isAtHome ? nameOf(stay) : stay.property.name}
      onOpen={() => open(stay._id)}
      detail={joined(
        !isAtHome && nameOf(stay),
        end ? format.days(stay.checkIn, stay.checkOut) : `${when('checkIn')} – ${when('checkOut')}`,
        isExpected && t('stays.checkInFrom', { time: format.clock(times.checkIn) }),
      )}
      actions={actions}
    >
      <Badges>
        {children}
        {stay.isHeld && <Badge tone="bad">{t('stays.held')}</Badge>}
        {stay.clashesWith && <Badge tone="bad">{t('stays.clashes')}</Badge>}
        {stay.overlaps.length > 0 && <Badge tone="accent">{t('stays.overlaps')}</Badge>}
        {(end ? sameDay[end] : sameDay.checkIn || sameDay.checkOut) && (
          <Badge icon={Repeat}>{t('stays.sameDay')}</Badge>
        )}
      </Badges>
    </Row>
  );
}

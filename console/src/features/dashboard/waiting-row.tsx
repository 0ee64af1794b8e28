import type { InboxThread } from '@porchlight/shared/contract';
import { Reply, UserRound } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { GuestName } from '../../components/guest-name.tsx';
import { Badges, Row } from '../../components/rows.tsx';
import { StateBadge } from '../../components/state-badge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useOverlay } from '../../lib/overlay.ts';
import { useTicking } from '../../lib/use-ticking.ts';
export function WaitingRow({ thread }: { thread: InboxThread }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { open } = useOverlay('thread');
  useTicking(30_000);
  const {
    _id,
    property,
    excerpt,
    state,
    isUrgent,
    isInsisted,
    waitingSince,
    alarmSince,
    lastMessageAt,
    assignee,
  } = thread;
  const isPressing = state === 'emergency' || isUrgent || isInsisted || alarmSince !== null;
  const minutes = Math.max(
    1,
    Math.floor((Date.now() - Date.parse(alarmSince ?? waitingSince ?? lastMessageAt)) / 60_000),
  );

  return (
    <Row
      title={property.name}
      onOpen={() => open(_id)}
      actions={
        <Button
          variant={isPressing ? 'primary' : 'plain'}
          icon={Reply}
          className="max-sm:px-3"
          onClick={() => open(_id)}
        >
          <span className="max-sm:sr-only">{t('today.reply')}</span>
        </Button>
      }
    >
      <p className="line-clamp-2 text-sm">{excerpt}</p>
      <p className="text-sm text-soft">
        <GuestName {...thread} /> · {t('today.waited', { time: format.duration(minutes * 60) })}
      </p>
      <Badges>
        {isPressing && <StateBadge {...thread} />}
        {assignee && <Badge icon={UserRound}>{assignee.name}</Badge>}
      </Badges>
    </Row>
  );
}

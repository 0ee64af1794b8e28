import type { InboxThread } from '@porchlight/shared/contract';
import { BellRing, DoorClosedLocked, Siren, UserRound } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Badge } from './badge.tsx';

const STYLES = {
  emergency: { tone: 'bad', icon: Siren },
  acknowledged: { tone: 'bad', icon: Siren },
  urgent: { tone: 'bad', icon: DoorClosedLocked },
  insisted: { tone: 'bad', icon: BellRing },
  waiting: { tone: 'accent', icon: BellRing },
  person: { tone: 'good', icon: UserRound },
} as const;

export function StateBadge({ state, isUrgent, isInsisted, alarmSince }: InboxThread) {
  const { t } = useTranslation();
  if (state === 'assistant') return null;
  const kindOfWait =
    (isUrgent && 'urgent') || (alarmSince && 'acknowledged') || (isInsisted && 'insisted');
  const shown = (state === 'waiting' && kindOfWait) || state;
  return <Badge {...STYLES[shown]}>{t(`inbox.state.${shown}`)}</Badge>;
}

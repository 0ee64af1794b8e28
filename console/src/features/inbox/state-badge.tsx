import type { InboxThread } from '@porchlight/shared/contract';
import { BellRing, Siren, UserRound } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';

const STYLES = {
  emergency: { tone: 'bad', icon: Siren },
  waiting: { tone: 'accent', icon: BellRing },
  person: { tone: 'good', icon: UserRound },
} as const;

export function StateBadge({ state }: Pick<InboxThread, 'state'>) {
  const { t } = useTranslation();
  if (state === 'assistant') return null;
  return <Badge {...STYLES[state]}>{t(`inbox.state.${state}`)}</Badge>;
}

export function GuestName({ isVisitor, label }: Pick<InboxThread, 'isVisitor' | 'label'>) {
  const { t } = useTranslation();
  return isVisitor ? t('inbox.visitor') : label || t('inbox.guest');
}

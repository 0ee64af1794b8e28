import type { AccessCode } from '@porchlight/shared/contract';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';

const TONES = { active: 'good', expired: 'bad', unlimited: 'accent' } as const;
type Status = keyof typeof TONES;

export function statusOf({ expiresAt }: AccessCode): Status {
  if (!expiresAt) return 'unlimited';
  return Date.parse(expiresAt) > Date.now() ? 'active' : 'expired';
}

export function StatusBadge({ status }: { status: Status }) {
  const { t } = useTranslation();
  return <Badge tone={TONES[status]}>{t(`codes.${status}`)}</Badge>;
}

export function Legend() {
  const { t } = useTranslation();
  return (
    <dl className="flex flex-wrap gap-x-6 gap-y-2 text-sm text-soft">
      {(Object.keys(TONES) as Status[]).map((status) => (
        <div key={status} className="flex items-center gap-2">
          <dt>
            <StatusBadge status={status} />
          </dt>
          <dd>{t(`codes.${status}.legend`)}</dd>
        </div>
      ))}
    </dl>
  );
}

import type { HomeState } from '@porchlight/shared/contract';
import { House } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../../lib/format.ts';

export function HomePhoto({
  state,
  className,
}: {
  state: HomeState | undefined;
  className: string;
}) {
  return state?.photoUrl ? (
    <img
      src={state.photoUrl}
      alt=""
      loading="lazy"
      className={`shrink-0 rounded-xl bg-well object-cover ${className}`}
    />
  ) : (
    <span
      className={`grid shrink-0 place-items-center rounded-xl bg-glow text-lg text-ember ${className}`}
    >
      <House />
    </span>
  );
}

/** Who is there now, or else when the next guests come. */
export function useOccupancy() {
  const { t } = useTranslation();
  const format = useFormat();
  return ({ current, next }: HomeState): string => {
    if (current)
      return t('home.occupied', {
        name: current.guestName || t('inbox.guest'),
        date: format.weekday(current.checkOut),
      });
    return next ? t('home.vacantUntil', { date: format.weekday(next.checkIn) }) : t('home.vacant');
  };
}

/** A home works without a photo. */
export const lacksOf = ({ missing }: HomeState) => missing.filter((lack) => lack !== 'photo');

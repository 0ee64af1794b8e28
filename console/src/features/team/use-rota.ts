import type { Rota, Shift, Team } from '@porchlight/shared/contract';
import { useTranslation } from 'react-i18next';
import { send } from '../../lib/api.ts';
import { localTimeZone } from '../../lib/countries-and-zones.ts';
import { useFormat } from '../../lib/format.ts';
import { useSaveRotaMutation } from './api.ts';

export const WEEK = [1, 2, 3, 4, 5, 6, 7];

export const rotaIn = ({ rota }: Team): Rota =>
  rota ?? { timeZone: localTimeZone(), shifts: [], night: null };

/** Applies a change to the rota as it is stored now, so that one made on another device stands. */
export function useChangeRota() {
  const [save] = useSaveRotaMutation();
  return async (change: (rota: Rota) => Partial<Rota>): Promise<{ error?: unknown }> => {
    const read = await send('GET /api/team', {});
    if ('error' in read) return read;
    const rota = rotaIn(read.data);
    return save({ body: { ...rota, ...change(rota) } });
  };
}

/** A shift's days and hours, as in "Mon–Fri, 09:00–17:00". */
export function useShiftHours() {
  const { t } = useTranslation();
  const format = useFormat();
  return ({ days, from, until }: Shift): string => {
    const names = days.toSorted().map(format.dayOfWeek);
    const isRun = days.length > 2 && Math.max(...days) - Math.min(...days) === days.length - 1;
    const hours =
      from === '00:00' && until === from
        ? t('duty.allDay')
        : `${format.clock(from)}–${format.clock(until)}`;
    return `${isRun ? `${names[0]}–${names.at(-1)}` : names.join(', ')} · ${hours}`;
  };
}

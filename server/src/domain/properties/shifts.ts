import type { Rota } from '@porchlight/shared/contract';
import { DateTime } from 'luxon';
import { momentAt } from './local-time.ts';

interface Hours {
  from: string;
  until: string;
  days?: number[];
}

interface Span {
  start: number;
  end: number;
}

/** Who covers a home at one moment. */
export interface Cover {
  onDuty: string[];
  /** The first other person to come on duty. */
  next?: string;
  /** While nobody is on duty: when that ends, or the night does. */
  backAt?: number;
  /** Nobody is on duty, and it is night. */
  isQuiet: boolean;
}

/** The span of these hours that holds `time`, or else the next. */
function spanFrom(time: number, { from, until, days }: Hours, timeZone: string): Span | undefined {
  const today = DateTime.fromMillis(time, { zone: timeZone }).startOf('day');
  const moment = (day: DateTime, clock: string) =>
    Date.parse(momentAt({ timeZone }, day.toISODate() ?? '', clock));
  for (let offset = -1; offset <= 7; offset++) {
    const day = today.plus({ days: offset });
    if (days && !days.includes(day.weekday)) continue;
    const end = moment(until > from ? day : day.plus({ days: 1 }), until);
    if (end > time) return { start: moment(day, from), end };
  }
  return undefined;
}

/** The rota holds only the shifts that concern this home. */
export function coverAt(time: number, { shifts, night, timeZone }: Rota): Cover {
  const spans = shifts
    .flatMap((shift) => {
      const span = spanFrom(time, shift, timeZone);
      return span ? { ...span, userId: shift.userId } : [];
    })
    .sort((a, b) => a.start - b.start);
  const onDuty = [
    ...new Set(spans.filter(({ start }) => start <= time).map(({ userId }) => userId)),
  ];
  const next = spans.find(({ userId }) => !onDuty.includes(userId));
  if (onDuty.length > 0) return { onDuty, next: next?.userId, isQuiet: false };

  const dark = night && spanFrom(time, night, timeZone);
  if (!dark || dark.start > time)
    return { onDuty, next: next?.userId, backAt: next?.start, isQuiet: false };
  return {
    onDuty,
    next: next?.userId,
    backAt: Math.min(dark.end, next?.start ?? dark.end),
    isQuiet: true,
  };
}

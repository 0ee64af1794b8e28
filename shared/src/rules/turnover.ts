import type { Turnover } from '../contract/cleaning.ts';

/** For a home that has no checklist of its own. Their texts exist in every language. */
export const READY_CHECKLIST = [
  'beds',
  'bathroom',
  'kitchen',
  'floors',
  'rubbish',
  'supplies',
  'lock',
] as const;

export const readyItem = (item: string) =>
  READY_CHECKLIST.find((ready) => `ready.${ready}` === item);

/** The next guests may come before these have gone. */
export const hasNoTime = ({ from, deadline }: Pick<Turnover, 'from' | 'deadline'>): boolean =>
  deadline?.date === from.date && deadline.time <= from.time;

/** It can be ticked and finished: its day has come, or the guests have left before it. */
export const isDue = ({ from, today, hasLeft }: Turnover): boolean => from.date <= today || hasLeft;

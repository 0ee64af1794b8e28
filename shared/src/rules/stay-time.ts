import type { StayEnd } from '../contract/fields.ts';
import type { Stay } from '../contract/stays.ts';

/** When the guests mean to come, if they have said so, or else the stay's time. */
export const timeOf = ({ form, times }: Stay, end: StayEnd): string =>
  (end === 'checkIn' && form?.arrivalTime) || times[end];

export const byTimeOf =
  (end: StayEnd) =>
  (a: Stay, b: Stay): number =>
    timeOf(a, end).localeCompare(timeOf(b, end));

import { DAY } from '../../db/time.ts';

export function nightsOf({ checkIn, checkOut }: { checkIn: string; checkOut: string }): number {
  return (Date.parse(checkOut) - Date.parse(checkIn)) / DAY;
}

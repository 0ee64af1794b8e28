import { DAY } from '../src/db/time.ts';

/** The date in UTC so many days from now. */
export const day = (days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A time as the database stores it, `offset` milliseconds from now. */
export function fromNow(offset: number): string {
  return new Date(Date.now() + offset).toISOString();
}

export function now(): string {
  return fromNow(0);
}

/** Stored times sort as text. */
export const laterOf = (...times: [string, string]): string => times.sort()[1];

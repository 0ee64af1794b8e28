// Only types that SQLite and PostgreSQL read back alike: times are ISO 8601 text in UTC, which
// sorts as time does, flags are 0 or 1, and lists are JSON text.
export type Time = string;
/** A date at the property, as 2027-03-10. */
export type Day = string;
export type Flag = 0 | 1;

/** Undefined stays so, and leaves the column as it is. */
export const toFlag = (value?: boolean): Flag | undefined =>
  value === undefined ? undefined : value ? 1 : 0;

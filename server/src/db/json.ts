declare const holds: unique symbol;

/** A column of JSON text. Its table names what it holds, so no reader has to claim a type. */
export type Json<T> = string & { readonly [holds]: T };

export const toJson = <T>(value: T) => JSON.stringify(value) as Json<T>;

export function fromJson<T>(column: Json<T>): T;
export function fromJson<T>(column: Json<T> | null): T | undefined;
export function fromJson<T>(column: Json<T> | null): T | undefined {
  return column === null ? undefined : JSON.parse(column);
}

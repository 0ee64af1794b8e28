export const CURRENCIES = Intl.supportedValuesOf('currency').map((code) => [code, code] as const);

/** A sum as people type it, with a point or a comma. NaN if it is none. */
export const parseAmount = (typed: string): number =>
  /^\d{1,9}([.,]\d{1,2})?$/.test(typed.trim()) ? Number(typed.replace(',', '.')) : Number.NaN;

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** Codes that `Intl` names though they are no country or inhabited territory. */
const NOT_COUNTRIES = new Set('AC CP CQ DG EA EU EZ IC QO TA UN XA XB ZZ'.split(' '));

/** Every country as [code, name], in the reader's language and order. */
export function countries(language: string): [string, string][] {
  const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
  return (
    LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
      // A retired code, such as DD, is renamed to its successor.
      .filter((code) => !NOT_COUNTRIES.has(code) && new Intl.Locale(`und-${code}`).region === code)
      .map((code): [string, string] => [code, names.of(code) ?? ''])
      .filter(([, name]) => name)
      .sort(([, a], [, b]) => a.localeCompare(b, language))
  );
}

export const localTimeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

const labelled = (zone: string): [string, string] => [zone, zone.replaceAll('_', ' ')];

/** With `current` even if this browser knows that zone by another name. */
export function timeZones(current: string): [string, string][] {
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), current]);
  return [...zones].sort().map(labelled);
}

/** Empty in a browser that cannot tell. */
export function zonesIn(country: string | null | undefined): [string, string][] {
  const locale: Intl.Locale & { getTimeZones?(): string[] | undefined } = new Intl.Locale(
    `und-${country ?? 'ZZ'}`,
  );
  return (locale.getTimeZones?.() ?? []).map(labelled);
}

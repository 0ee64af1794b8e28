import {
  calendarUrl,
  type Details,
  type ImportedProperty,
  importedProperty,
  type ProposedProperty,
  SHEET_FIELDS,
} from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { DETAIL_NAMES, type DetailName } from '@porchlight/shared/rules/details';
import { FACT_DEFAULTS, FACT_NAMES } from '@porchlight/shared/rules/facts';
import { fold } from '@porchlight/shared/rules/fold';
import { KnownCodes } from '../../assistant/codes/known-codes.ts';
import { sayDetail } from '../../domain/knowledge/detail-words.ts';
import { mergeDetails } from '../../domain/knowledge/merge-details.ts';
import { factWording } from '../../domain/knowledge/save-facts.ts';
import { holdsSecret } from '../../domain/knowledge/secrets.ts';
import { detailsOf, factsOf } from '../../domain/properties/properties.ts';
import { zoneOfCountry } from './formats/country-zones.ts';
import { collectWarnings, excerpt, type ImportNote, type Warn } from './formats/problem.ts';
import type { PropertyRow } from './formats/read-property-sheet.ts';
import { filled } from './formats/table.ts';
import { BLANK, type Home, locatedAt, named } from './known-homes.ts';
import { doorCodeIn, phoneIn } from './typed-numbers.ts';

/** The homes that each row may be: by name, told apart by address, or else by a calendar link. */
function matchHomes(rows: PropertyRow[], homes: Home[]): Map<PropertyRow, Home[]> {
  const linked = (among: Home[], { calendarUrls }: PropertyRow) => {
    const urls = calendarUrls.map((url) => calendarUrl.safeParse(url).data);
    return among.filter((home) => home.calendarUrls.some((url) => urls.includes(url)));
  };
  const signs: ((free: Home[], row: PropertyRow) => Home[])[] = [
    (free, row) => linked(named(free, row.name), row),
    (free, row) => locatedAt(named(free, row.name), row.location),
    (free, row) => named(free, row.name),
    linked,
  ];
  const matches = new Map<PropertyRow, Home[]>();
  let free = homes;
  for (const sign of signs) {
    for (const row of rows.filter((it) => !matches.has(it))) {
      const [home, ...others] = sign(free, row);
      if (!home) continue;
      matches.set(row, [home, ...others]);
      if (others.length === 0) free = free.filter((it) => it !== home);
    }
  }
  return matches;
}

function zoneFor(
  { row, name, timeZone, location }: PropertyRow,
  country: string | null,
  home: Home | undefined,
  warn: Warn,
) {
  const known = timeZone ?? home?.timeZone;
  if (known) return known;
  const zone = country ? zoneOfCountry(country, location) : undefined;
  if (zone) warn('zoneFromCountry', { row, name, zone });
  else warn('zoneUnknown', { row, name });
  return zone;
}

/** A cell that cannot be saved costs that cell, and not its home. */
function parseRow(
  row: Partial<PropertyRow> & { row: number },
  warn: Warn,
): ImportedProperty | undefined {
  const { data, error } = importedProperty.safeParse({
    propertyType: BLANK,
    location: BLANK,
    ...row,
    facts: { ...row, address: row.location },
  });
  const [issue] = error?.issues ?? [];
  if (!issue) return data;
  const field = String(issue.path[0] === 'facts' ? issue.path[1] : issue.path[0]);
  const values = { row: row.row, problem: `${field} ${issue.message}` };
  if (field === 'name' || !(field in row)) return void warn('badRow', values);
  warn('badCell', values);
  const others = Object.entries(row).filter(([name]) => name !== field);
  return parseRow({ row: row.row, ...Object.fromEntries(others) }, warn);
}

/** As guests would be told it. */
function detailChanges(home: Home, { details: sent }: ImportedProperty, language: Language) {
  const before = detailsOf(home);
  const after = mergeDetails(before, sent, new KnownCodes([]));
  const say = (details: Details, name: DetailName) =>
    filled([sayDetail(details, name)?.(language) ?? '', details[name]?.note?.text ?? '']).join(' ');
  return DETAIL_NAMES.filter((name) => sent[name]).map((field) => ({
    field,
    from: say(before, field),
    to: say(after, field),
  }));
}

function changesTo(
  home: Home,
  property: ImportedProperty,
  language: Language,
): ProposedProperty['changes'] {
  const facts = factsOf(home);
  const added = property.calendarUrls.filter((url) => !home.calendarUrls.includes(url));
  return [
    ...SHEET_FIELDS.map((field) => ({ field, from: home[field] ?? '', to: property[field] ?? '' })),
    ...FACT_NAMES.map((field) => ({
      field,
      from: facts[field]?.value ?? '',
      to: property.facts[field] ?? '',
    })),
    ...detailChanges(home, property, language),
    ...added.map((url) => ({ field: 'calendar' as const, from: '', to: new URL(url).hostname })),
  ].filter(({ from, to }) => to !== from && to !== '' && to !== BLANK);
}

function warnOfSecrets({ name, facts }: ImportedProperty, warn: Warn): void {
  const codes = new KnownCodes([facts.doorCode ?? '']);
  for (const fact of FACT_NAMES.filter((it) => FACT_DEFAULTS[it] !== 'stay')) {
    const text = facts[fact] ?? '';
    if (holdsSecret(factWording(fact, text), codes))
      warn('cellWithCode', { name, text: excerpt(text) });
  }
}

/** What each row would add or change. `homes` are all that the caller has; only an owner's are changed. */
export function proposeProperties(
  rows: PropertyRow[],
  homes: Home[],
  ownerId: string,
  language: Language,
): { properties: ProposedProperty[]; warnings: ImportNote[] } {
  const { warn, warnings } = collectWarnings();
  const places = new Set<string>();
  const distinct = rows.filter(({ row, name, location = '' }) => {
    const place = fold(`${name}\n${location}`);
    const isRepeat = places.has(place);
    if (isRepeat) warn('rowRepeated', { row, name });
    places.add(place);
    return !isRepeat;
  });
  const matches = matchHomes(distinct, homes);
  const matched = new Set([...matches.values()].flat());
  const unmatched = homes.filter((home) => !matched.has(home));

  const properties = distinct.flatMap((row) => {
    const [home, another] = matches.get(row) ?? [];
    if (another || (home && home.ownerId !== ownerId)) {
      warn(another ? 'nameAmbiguous' : 'notOwned', { row: row.row, name: row.name });
      return [];
    }
    const country = row.country ?? home?.country ?? null;
    const phone = { row: row.row, typed: row.contactPhone };
    const contactPhone = phoneIn(phone, country, warn, 'severalPhones');
    const doorCode = doorCodeIn(row, home && factsOf(home).doorCode?.value, warn);
    const timeZone = zoneFor(row, country, home, warn);
    const property = parseRow({ ...row, contactPhone, timeZone, doorCode }, warn);
    if (!property) return [];
    warnOfSecrets(property, warn);
    const neighbour = !home && row.location && locatedAt(unmatched, row.location)[0];
    if (neighbour) warn('sameAddress', { row: row.row, name: row.name, other: neighbour.name });
    return { ...property, _id: home?.id, changes: home ? changesTo(home, property, language) : [] };
  });
  return { properties, warnings: warnings() };
}

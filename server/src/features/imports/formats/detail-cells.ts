import type { DetailsInput, DetailValues } from '@porchlight/shared/contract';
import { detailText } from '@porchlight/shared/i18n/detail-texts';
import type { ImportTextKey } from '@porchlight/shared/i18n/import-texts';
import { LANGUAGES } from '@porchlight/shared/i18n/languages';
import {
  CHOICES,
  DETAIL_NAMES,
  type DetailName,
  isAmenity,
  type Rule,
  takesNote,
} from '@porchlight/shared/rules/details';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { excerpt, type Warn } from './problem.ts';
import { isNoValue, timeOf } from './property-values.ts';
import { filled, keyOf, vocabulary } from './table.ts';

/** One detail, or a list of the amenities that a home has. */
export type DetailColumn = DetailName | 'amenities';

const ALIASES: Partial<Record<DetailColumn, string>> = {
  amenities:
    'amenities, facilities, equipment, equipamiento, comodidades, servicios, équipements, ausstattung',
  pets: 'pets allowed, animals',
  smoking: 'smoking allowed',
  parties: 'parties allowed, events',
  maxGuests:
    'max guests, maximum guests, most guests, guests, sleeps, capacity, capacidad, capacité, personen, max personen',
  parkingKind: 'parking kind, parking type, type of parking',
  parkingPrice: 'parking price, parking fee, parking cost',
  binDays: 'bin day, rubbish days, trash days, trash day',
  touristTax: 'city tax',
  cot: 'crib, travel cot',
  lift: 'elevator',
  washingMachine: 'washer',
  tumbleDryer: 'dryer',
  airConditioning: 'ac, aircon, air con',
  hob: 'stove, cooktop',
  fridge: 'refrigerator',
  barbecue: 'bbq, grill',
  pool: 'swimming pool',
  hotTub: 'jacuzzi',
  tv: 'television',
};

const namesOf = (column: DetailColumn) => [
  column,
  ALIASES[column] ?? column,
  ...(column === 'amenities'
    ? []
    : LANGUAGES.map((language) => detailText(language, `${column}.name`))),
];

const columnNamed = vocabulary(
  Object.fromEntries(
    ['amenities' as const, ...DETAIL_NAMES].map((it) => [it, namesOf(it).join()]),
  ) as Record<DetailColumn, string>,
);

export const detailColumn = (title: string) => columnNamed(title.split('(', 1)[0] ?? '');

const choiceOf = vocabulary({
  yes: 'yes, y, true, 1, x, allowed, sí, oui, ja, sim, tak, verdadero, vrai, wahr, permitido, autorisé, erlaubt',
  no: 'no, n, false, 0, not allowed, non, nein, não, nee, nie, falso, faux, falsch, prohibido, interdit, verboten, nicht erlaubt',
  onRequest: 'on request, ask, a petición, bajo petición, consultar, sur demande, auf anfrage',
  outside:
    'outside, outdoors, outside only, outdoors only, fuera, solo fuera, exterior, dehors, à l’extérieur, draußen, nur draußen',
  garage: 'garage, garaje',
  private: 'private, on site, driveway, privado, privé, privat, stellplatz',
  street: 'street, on the street, on street, calle, en la calle, rue, dans la rue, straße',
  carPark:
    'car park, public car park, parking lot, public, aparcamiento público, parking public, parkhaus, öffentlich',
  none: 'none, ninguno, aucun, keiner, keine',
});
const isFree = vocabulary({
  free: '0, free, none, no, gratis, gratuito, gratuit, kostenlos, keine, aucune, ninguna',
});
const isGround = vocabulary({
  ground: 'ground, ground floor, bajo, planta baja, rdc, rez-de-chaussée, eg, erdgeschoss',
});

const SIGNS: Record<string, string> = {
  '✓': 'yes',
  '✔': 'yes',
  '✅': 'yes',
  '✗': 'no',
  '✘': 'no',
  '❌': 'no',
};
const CURRENCIES: Record<string, string> = {
  '€': 'EUR',
  EURO: 'EUR',
  EUROS: 'EUR',
  '£': 'GBP',
  ZŁ: 'PLN',
};
/** Only the units that a price is in anyway. */
const PER_DAY = /\s*(?:\/|per|a|al|por|par|pro)\s*(?:day|d[ií]a|jour|tag)$/i;
const PER_PERSON =
  /(?:\s*(?:\/|per|por|par|pro|and|y|et|und)\s*(?:person[a]?|personne|night|noche|nuit|nacht)){1,2}$|\s*pppn$/i;
const WITHOUT = /^(?:no|without|sin|sans|pas de|ohne|keine?n?) /i;
const AND = /\s*[,;/&+|\n]\s*|\s+(?:and|y|et|und)\s+/i;
/** The colon in "22:00" and the dash in "22 - 8" start none. */
const NOTE = /\s*(?::(?!\d)|\s[-–—]\s(?!\d)|\()\s*/;

function choice<Choice extends string>(choices: readonly Choice[]) {
  return (text: string) => {
    const said = choiceOf(SIGNS[text.charAt(0)] ?? text);
    // "No" is "none" where that is the choice, and the reverse.
    const same: unknown[] = said === 'no' || said === 'none' ? ['no', 'none'] : [said];
    return choices.find((it) => same.includes(it));
  };
}
const yesOrNo = choice(['yes', 'no']);
export const isYesOrNo = (text: string) => yesOrNo(text) !== undefined;

function whole(text: string, min: number, max: number): number | undefined {
  const number = Number(text.match(/^(-?\d+)(?:[.,]0+)?\.?(?: ?[^\d\s.,-]\D*)?$/)?.[1]);
  return number >= min && number <= max ? number : undefined;
}

/** "$" names no one currency, and "1.200" no one amount. */
function price(text: string, per: RegExp): DetailValues['touristTax'] | undefined {
  // Nothing is nothing in any currency.
  if (isFree(text)) return { amount: 0, currency: 'EUR' };
  const [, before, digits = '', after] =
    text
      .replace(per, '')
      .toUpperCase()
      .match(/^([^\d\s]*)\s*(\d+(?:[.,]\d\d?)?)\s*([^\d\s]*)$/) ?? [];
  const sign = `${before}${after}`;
  const currency =
    CURRENCIES[sign] ?? Intl.supportedValuesOf('currency').find((code) => code === sign);
  return currency ? { amount: Number(digits.replace(',', '.')), currency } : undefined;
}

function hours(text: string): DetailValues['quietHours'] | undefined {
  const [from, until, more] = text
    .split(/\s*[-–—]\s*|\s+(?:to|until|a|à|hasta|bis)\s+/i)
    .map((it) => timeOf(it.replace(/^(?:de|von) /i, '')));
  // "10-7" would be read as the daytime.
  const isClear = from && until && (from >= '12:00' || /^0|am/i.test(text));
  return isClear && !more ? { from, until } : undefined;
}

const WEEKS = LANGUAGES.map((language) =>
  [1, 2, 3, 4, 5, 6, 7].map((day) => ({
    day,
    name: keyOf(
      new Date(Date.UTC(2024, 0, day)).toLocaleDateString(language, {
        weekday: 'long',
        timeZone: 'UTC',
      }),
    ),
  })),
);

/** A day may be cut short, unless it is then another day in another language, as "ma" is. */
function days(text: string): number[] | undefined {
  const words = filled(text.split(AND).flatMap((part) => part.split(' '))).map((word) =>
    keyOf(word).replace(/(?<=day|di|tag)s$/, ''),
  );
  const readings = WEEKS.flatMap((week) => {
    const fits = words.map((word) =>
      week.filter(({ name }) => word.length > 1 && name.startsWith(word)),
    );
    return fits.every(({ length }) => length === 1)
      ? [[...new Set(fits.flat().map(({ day }) => day))].sort()]
      : [];
  });
  return new Set(readings.map(String)).size === 1 ? readings[0] : undefined;
}

const RULES: {
  [Name in Rule]: [read: (text: string) => DetailValues[Name] | undefined, problem: ImportTextKey];
} = {
  pets: [choice(CHOICES.pets), 'badPermission'],
  parties: [choice(CHOICES.parties), 'badPermission'],
  smoking: [choice(CHOICES.smoking), 'badSmoking'],
  parkingKind: [choice(CHOICES.parkingKind), 'badParking'],
  quietHours: [hours, 'badHours'],
  maxGuests: [(text) => whole(text, 1, LIMITS.maxGuests), 'badNumber'],
  floor: [
    (text) => (isGround(text) ? 0 : whole(text, LIMITS.lowestFloor, LIMITS.highestFloor)),
    'badNumber',
  ],
  parkingPrice: [(text) => price(text, PER_DAY), 'badPrice'],
  touristTax: [(text) => price(text, PER_PERSON), 'badPrice'],
  binDays: [days, 'badDays'],
};

function listed(text: string, warn: Warn): DetailsInput {
  const items = filled(text.split(/\s*[,;|\n•]\s*/)).flatMap((item) => {
    const name = detailColumn(item.replace(WITHOUT, ''));
    if (name && name !== 'amenities' && isAmenity(name))
      return [[name, { value: WITHOUT.test(item) ? 'no' : 'yes' }]];
    warn('unknownAmenity', { text: excerpt(item) });
    return [];
  });
  return Object.fromEntries(items);
}

/** What a cell sets. A note may follow its value: "yes: in the hall cupboard". A cell that says nothing sets nothing. */
export function readDetailCell(column: DetailColumn, cell: string, warn: Warn): DetailsInput {
  if (column === 'amenities') return isNoValue(cell, column) ? {} : listed(cell, warn);
  const [read, problem] = isAmenity(column) ? ([yesOrNo, 'badYesNo'] as const) : RULES[column];
  const [head = ''] = [cell.split(NOTE, 1)[0], cell.split(/[,;]\s(?=\D)/, 1)[0]].filter(
    (it) => it && read(it) !== undefined,
  );
  const value = head ? read(head) : undefined;
  if (value === undefined) {
    if (!isNoValue(cell, 'parking')) warn(problem);
    return {};
  }
  const rest = cell.slice(head.length).trim();
  const text = rest.startsWith('(')
    ? rest.replace(/^\(|\)$/g, '')
    : rest.replace(/^[:,;\-–—]\s*/, '');
  const isNote = text && text.length <= LIMITS.note && takesNote(column);
  if (text && !isNote) warn('badNote', { max: LIMITS.note });
  return { [column]: isNote ? { value, note: { text } } : { value } };
}

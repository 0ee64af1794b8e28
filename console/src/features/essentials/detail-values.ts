import type { Details, DetailValues } from '@porchlight/shared/contract';
import { DETAIL_NAMES, type DetailName } from '@porchlight/shared/rules/details';
import { DEFAULT_VISIBILITY } from '@porchlight/shared/rules/visibility';
import type { Audience } from '../../lib/audience.ts';
import { parseAmount } from '../../lib/currencies.ts';

/** One detail as it is typed. An empty `value` is unset. */
export interface Typed extends Audience {
  value: string;
  /** The end of the quiet hours, or a price's currency. */
  second: string;
  note: string;
}

export type TypedDetails = Record<DetailName, Typed>;

type Value = DetailValues[DetailName];

const isPrice = (name: DetailName) => name === 'parkingPrice' || name === 'touristTax';

function typed(value: Value | undefined): [value: string, second?: string] {
  if (typeof value !== 'object') return [String(value ?? '')];
  if (Array.isArray(value)) return [value.join('')];
  return 'from' in value
    ? [value.from, value.until]
    : [value.amount.toFixed(2).replace('.00', ''), value.currency];
}

export function toTyped(details: Details): TypedDetails {
  const all = DETAIL_NAMES.map((name): [DetailName, Typed] => {
    const [value, second = isPrice(name) ? 'EUR' : ''] = typed(details[name]?.value);
    const { text: note = '', visibility = DEFAULT_VISIBILITY } = details[name]?.note ?? {};
    return [name, { value, second, note, visibility }];
  });
  return Object.fromEntries(all) as TypedDetails;
}

/** Of one that is set, and has passed the form's checks. */
export function toValue(name: DetailName, { value, second }: Typed): Value {
  if (isPrice(name)) return { amount: parseAmount(value), currency: second };
  if (name === 'quietHours') return { from: value, until: second };
  if (name === 'binDays') return [...value].map(Number);
  return name === 'maxGuests' || name === 'floor' ? Number(value) : (value as Value);
}

import type { ProposedStay } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { isLive } from '@porchlight/shared/rules/stay-status';
import { nightsOf } from '../../domain/properties/local-time.ts';
import type { ImportNote, Warn } from './formats/problem.ts';
import {
  type Dates,
  hasDates,
  type KnownStay,
  type KnownStays,
  STAY_FIELDS,
  type StayValues,
  valuesFor,
} from './known-stays.ts';
import type { PlacedRow } from './place-stays.ts';
import { doorCodeIn, phoneIn } from './typed-numbers.ts';

/** The row that each stay has been given to. */
type Claims = Map<KnownStay, number>;

const datesOf = ({ checkIn, checkOut }: Dates): Dates => ({ checkIn, checkOut });

const hasOtherDates = (stay: Dates, { checkIn, checkOut }: StayValues) =>
  (checkIn ?? stay.checkIn) !== stay.checkIn || (checkOut ?? stay.checkOut) !== stay.checkOut;

function clashWith(other: KnownStay, claims: Claims, key: ImportNote['key']): ImportNote {
  const otherRow = claims.get(other);
  return otherRow
    ? { key: 'overlapsRow', values: { otherRow } }
    : { key, values: { ...datesOf(other) } };
}

/** Why a stay cannot be added with these dates, or moved to them. */
function faultOf(dates: Dates, stay: KnownStay | undefined, known: KnownStays, claims: Claims) {
  if (stay && !hasOtherDates(stay, dates)) return undefined;
  const nights = nightsOf(dates);
  const max = LIMITS.stayNights;
  if (nights < 1 || nights > max) return { key: 'badNights', values: { ...dates, max } } as const;
  if (!stay && dates.checkOut < known.today) return { key: 'stayOver' } as const;
  const other = known.overlapping(dates, stay);
  return other && clashWith(other, claims, 'overlapsStay');
}

function warnOfMatch({ row, known }: PlacedRow, stay: KnownStay | undefined, warn: Warn): void {
  const values = { row: row.row };
  if (!stay && known.withCode(row).length > 0) warn('wasCancelled', values);
  if (stay?.status === 'unconfirmed') warn('stillUnconfirmed', values);
  if (stay?.calendarId && hasOtherDates(stay, row))
    warn('calendarDates', { ...values, ...datesOf(stay) });
}

function changesTo(stay: KnownStay, values: StayValues): ProposedStay['changes'] {
  return STAY_FIELDS.map((field) => ({
    field,
    from: stay[field] ?? '',
    to: values[field] ?? '',
  })).filter(({ from, to }) => to !== '' && to !== from);
}

/** What a row would add or change, or else why it is skipped. */
function propose(placed: PlacedRow, claims: Claims, warn: Warn): ProposedStay | ImportNote {
  const { row, known } = placed;
  const { home } = known;
  if (!home.timeZone) return { key: 'homeWithoutZone', values: { name: home.name } };
  const { stay, rival } = known.match(row);
  if (rival) return clashWith(rival, claims, 'otherGuest');
  const otherRow = stay && claims.get(stay);
  if (otherRow) return { key: 'stayRepeated', values: { otherRow } };

  const wanted = { ...stay, ...valuesFor(row, stay) };
  if (!hasDates(wanted)) return { key: 'codeUnknown' };
  const dates = datesOf(wanted);
  const fault = faultOf(dates, stay, known, claims);
  if (fault) return fault;

  warnOfMatch(placed, stay, warn);
  const phone = { row: row.row, typed: row.guestPhone };
  const guestPhone = phoneIn(phone, home.country, warn, 'severalGuestPhones');
  const doorCode = doorCodeIn(row, stay?.doorCode, warn);
  const values = { ...valuesFor({ ...row, guestPhone, doorCode }, stay), ...dates };
  const changes = stay ? changesTo(stay, values) : [];
  claims.set(known.keep(stay ?? { ...dates, status: 'confirmed' }, values), row.row);
  return { ...values, _id: stay?.id, propertyId: home.id, propertyName: home.name, changes };
}

/** What the rows would add or change, in their order. */
export function proposeStays(rows: PlacedRow[], warn: Warn): ProposedStay[] {
  const claims: Claims = new Map();
  // A stay that is found by its code may move, and its old dates then belong to another row.
  const coded = rows.filter(({ row, known }) => known.withCode(row).some(isLive));
  const proposals = new Map<PlacedRow, ProposedStay>();
  const over: number[] = [];
  for (const placed of new Set([...coded, ...rows])) {
    const { row } = placed.row;
    const result = propose(placed, claims, warn);
    if (!('key' in result)) proposals.set(placed, result);
    else if (result.key === 'stayOver') over.push(row);
    else warn(result.key, { row, ...result.values });
  }
  // Last, since an export can hold more of these than there is room for warnings.
  for (const row of over) warn('stayOver', { row });
  return rows.flatMap((placed) => proposals.get(placed) ?? []);
}

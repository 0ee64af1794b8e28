import { plainBookingCode } from '@porchlight/shared/rules/booking-code';
import { fold } from '@porchlight/shared/rules/fold';
import { isLive } from '@porchlight/shared/rules/stay-status';
import { wordsOf } from '../../assistant/text/tokens.ts';
import type { Db, Row } from '../../db/schema.ts';
import { dateAt } from '../../domain/properties/local-time.ts';
import type { PropertyIds } from '../../domain/properties/permissions.ts';
import { overlap } from '../../domain/stays/booking.ts';

/** What a row can set. */
export const STAY_FIELDS = [
  ...(['checkIn', 'checkOut', 'checkInTime', 'checkOutTime'] as const),
  ...(['guestName', 'guestEmail', 'guestPhone', 'language', 'bookingCode', 'doorCode'] as const),
];

type Stay = Row<'stays'>;
export type Dates = Pick<Stay, 'checkIn' | 'checkOut'>;
export type StayValues = Partial<Pick<Stay, (typeof STAY_FIELDS)[number]>>;
/** One that is only proposed so far has no id. */
export type KnownStay = StayValues &
  Dates &
  Pick<Stay, 'status'> &
  Partial<Pick<Stay, 'id' | 'calendarId' | 'reference'>>;

export const hasDates = <Values extends StayValues>(it: Values): it is Values & Dates =>
  Boolean(it.checkIn && it.checkOut);

const codesOf = ({ reference = '', bookingCode = '' }: KnownStay) =>
  [reference, bookingCode].map(plainBookingCode).filter(Boolean);

/** "Mara", "Mara Q." and "Quill, Mara" may all be Mara Quill. Mara Stone is not. */
function mayBeOneGuest(a = '', b = ''): boolean {
  const fitsInto = (short: string[], full: string[]) =>
    short.every((word) => full.some((other) => other.startsWith(word)));
  const [one, another] = [wordsOf(fold(a)), wordsOf(fold(b))];
  return fitsInto(one, another) || fitsInto(another, one);
}

/** One home's stays, as the rows so far have left them. The preview and the import both match by it. */
export class KnownStays {
  readonly today: string;
  private readonly all = new Set<KnownStay>();
  private readonly byCode = new Map<string, Set<KnownStay>>();

  constructor(readonly home: Row<'properties'>) {
    this.today = dateAt(home);
  }

  /** Adds a stay, or notes what has changed in one. */
  keep(stay: KnownStay, changes?: StayValues): KnownStay {
    for (const code of codesOf(stay)) this.byCode.get(code)?.delete(stay);
    this.all.add(Object.assign(stay, changes));
    for (const code of codesOf(stay))
      this.byCode.set(code, (this.byCode.get(code) ?? new Set()).add(stay));
    return stay;
  }

  withId(id: string): KnownStay | undefined {
    return [...this.all].find((stay) => stay.id === id && isLive(stay));
  }

  /** Cancelled ones too. A code that is used again must not move last year's stay, with its link, to this year. */
  withCode(row: StayValues): KnownStay[] {
    const isAhead = ({ checkOut = this.today }: StayValues) => checkOut >= this.today;
    const stays = this.byCode.get(plainBookingCode(row.bookingCode ?? '')) ?? [];
    return [...stays].filter(
      (stay) => (isAhead(stay) && isAhead(row)) || (hasDates(row) && overlap(stay, row)),
    );
  }

  /** The live stay that a row is about: by its booking code, or else by its dates. `rival` has the dates, but may be another guest's. */
  match(row: StayValues): { stay?: KnownStay; rival?: KnownStay } {
    const hasSameDates = (it: KnownStay) =>
      it.checkIn === row.checkIn && it.checkOut === row.checkOut && isLive(it);
    const coded = this.withCode(row).filter(isLive);
    if (coded.length > 0) return { stay: coded.find(hasSameDates) ?? coded[0] };

    const dated = [...this.all].filter(hasSameDates);
    // One to confirm that has a confirmed stay's dates is another calendar's mirror of it.
    const confirmed = dated.filter(({ status }) => status === 'confirmed');
    const candidates = confirmed.length > 0 ? confirmed : dated;
    const [stay, another] = candidates.filter(
      (it) =>
        !(row.bookingCode && codesOf(it).length > 0) && mayBeOneGuest(it.guestName, row.guestName),
    );
    return stay && !another ? { stay } : { rival: candidates[0] };
  }

  overlapping(dates: Dates, except?: KnownStay): KnownStay | undefined {
    return [...this.all].find((it) => it !== except && overlap(it, dates) && isLive(it));
  }
}

/** The stays that end on or after `since`, by the id of their home. */
export async function knownStays(
  db: Db,
  homes: Row<'properties'>[],
  ids: PropertyIds,
  since = '',
): Promise<Map<string, KnownStays>> {
  const stays = await db
    .selectFrom('stays')
    .select(['id', 'propertyId', 'calendarId', 'status', 'reference', ...STAY_FIELDS])
    .where('propertyId', 'in', ids)
    .where('mergedIntoId', 'is', null)
    .where('checkOut', '>=', since)
    .orderBy('status')
    .orderBy('id')
    .execute();
  const known = new Map(homes.map((home) => [home.id, new KnownStays(home)]));
  for (const stay of stays) known.get(stay.propertyId)?.keep(stay);
  return known;
}

/** What a row would write. A blank erases nothing, a calendar keeps its dates, and a code is not stored twice. */
export function valuesFor(row: StayValues, stay?: KnownStay): StayValues {
  const kept: (keyof StayValues)[] = stay?.calendarId ? ['checkIn', 'checkOut'] : [];
  if (stay && codesOf(stay).includes(plainBookingCode(row.bookingCode ?? '')))
    kept.push('bookingCode');
  const fields = STAY_FIELDS.filter((field) => row[field] && !kept.includes(field));
  return Object.fromEntries(fields.map((field) => [field, row[field]]));
}

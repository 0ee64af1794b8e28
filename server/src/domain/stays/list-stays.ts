import type { Stay, StayEnd, StayInBrief } from '@porchlight/shared/contract';
import { byName } from '@porchlight/shared/rules/names';
import { arrivesEarly } from '@porchlight/shared/rules/stay-phase';
import { isLive } from '@porchlight/shared/rules/stay-status';
import { looksLikeDoorCode } from '../../assistant/codes/guess-codes.ts';
import type { Db, Row } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { notFound } from '../base/errors.ts';
import { zoneOf } from '../properties/local-time.ts';
import { type Actor, propertyIdsFor } from '../properties/permissions.ts';
import { detailsOf, factsOf } from '../properties/properties.ts';
import { guestUrl } from './access-codes.ts';
import { overlap } from './booking.ts';
import { awaitsForm } from './phases.ts';
import { homesInQuestion, questionAbout } from './questions.ts';
import { clockOf, timesOf } from './windows.ts';

interface Filter {
  ids?: string[];
  propertyId?: string;
  from?: string;
  to?: string;
  status?: Stay['status'];
  hasQuestion?: boolean;
}

export async function propertiesWithCodeInFaq(db: Db, homes: string[]): Promise<Set<string>> {
  const faqs = await db
    .selectFrom('propertyFaqs')
    .innerJoin('faqs', 'faqs.id', 'propertyFaqs.faqId')
    .select(['propertyId', 'question', 'answer'])
    .where('propertyId', 'in', ['', ...homes])
    .where('visibility', '=', 'stay')
    .execute();
  const telling = faqs.filter(({ question, answer }) => looksLikeDoorCode(question, answer));
  return new Set(telling.map(({ propertyId }) => propertyId));
}

const MAX_OVERLAPS = 5;

type Home = Pick<Row<'properties'>, 'facts' | 'details'>;
type Times = Pick<Row<'stays'>, StayEnd | `${StayEnd}Time`>;

function formOf(stay: Row<'stays'> & Home): Stay['form'] {
  const { formSentAt: sentAt, arrivalTime, guestCount } = stay;
  if (!sentAt || !guestCount) return null;
  const isEarly = arrivesEarly(arrivalTime, clockOf(stay, 'checkIn', stay));
  const isTooMany = guestCount > (detailsOf(stay).maxGuests?.value ?? guestCount);
  return { sentAt, arrivalTime, guestCount, isEarly, isTooMany };
}

/** Finds the stays that a stay overlaps or meets, and the one whose place it has taken. */
async function rivalsAmong(db: Db, homes: string[], stays: Row<'stays'>[]) {
  const days = stays.flatMap(({ checkIn, checkOut }) => [checkIn, checkOut]).sort();
  const replaced = stays.flatMap(({ replacesId }) => replacesId ?? []);
  const rows = await db
    .selectFrom('stays')
    .leftJoin('calendars', 'calendars.id', 'stays.calendarId')
    .select(['stays.id', 'stays.propertyId', 'status', 'source', 'closesAt'])
    .select(['guestName', 'reference', 'checkIn', 'checkOut', 'checkInTime', 'checkOutTime'])
    .where('stays.propertyId', 'in', homes)
    .where((eb) =>
      eb.or([
        eb('checkOut', '>=', days[0] ?? '').and('checkIn', '<=', days.at(-1) ?? ''),
        eb('stays.id', 'in', ['', ...replaced]),
      ]),
    )
    .execute();
  const byProperty = new Map<string, (StayInBrief & Times & { closesAt: string })[]>();
  for (const { id, propertyId, ...stay } of rows) {
    const there = byProperty.get(propertyId) ?? [];
    byProperty.set(propertyId, there);
    there.push({ ...stay, _id: id });
  }

  const time = now();
  return (stay: Row<'stays'> & Home) => {
    const all = byProperty.get(stay.propertyId)?.filter(({ _id }) => _id !== stay.id) ?? [];
    const others = all.filter(({ closesAt }) => closesAt > time);
    const meets = (own: StayEnd, theirs: StayEnd) =>
      isLive(stay) && all.some((it) => isLive(it) && it[theirs] === stay[own]);
    const overlaps = others.filter((it) => isLive(stay) && isLive(it) && overlap(stay, it));
    const runsInto = (leaving: Times, coming: Times) =>
      leaving.checkOut === coming.checkIn &&
      clockOf(leaving, 'checkOut', stay) > clockOf(coming, 'checkIn', stay);
    return {
      clashesWith:
        others.find(
          (it) => isLive(stay) && isLive(it) && (runsInto(stay, it) || runsInto(it, stay)),
        ) ?? null,
      overlaps: overlaps.slice(0, MAX_OVERLAPS),
      sameDay: { checkIn: meets('checkIn', 'checkOut'), checkOut: meets('checkOut', 'checkIn') },
      replaces: others.find(({ _id }) => _id === stay.replacesId) ?? null,
    };
  };
}

export async function listStays(
  db: Db,
  publicUrl: string,
  actor: Actor,
  { ids, propertyId, from, to, status, hasQuestion }: Filter,
): Promise<Stay[]> {
  const visible = propertyIdsFor(db, actor, 'stays:read', propertyId || undefined);
  let query = db
    .selectFrom('stays')
    .innerJoin('properties', 'properties.id', 'stays.propertyId')
    .innerJoin('accessCodes', 'accessCodes.stayId', 'stays.id')
    .leftJoin('calendars', 'calendars.id', 'stays.calendarId')
    .selectAll('stays')
    .select(['name', 'timeZone', 'facts', 'details', 'arrivalForm', 'shortId', 'source'])
    .select((eb) => questionAbout(eb).as('question'))
    .where('mergedIntoId', 'is', null)
    .where('stays.propertyId', 'in', visible);
  if (ids) query = query.where('stays.id', 'in', ['', ...ids]);
  if (from) query = query.where('checkOut', '>=', from);
  if (to) query = query.where('checkIn', '<=', to);
  if (status) query = query.where('status', '=', status);
  if (hasQuestion)
    query = query
      .where('stays.propertyId', 'in', homesInQuestion(db, visible))
      .where((eb) => eb(questionAbout(eb), 'is not', null));
  const rows = await query.orderBy('checkIn').orderBy('stays.id').limit(2000).execute();
  rows.sort((a, b) => a.checkIn.localeCompare(b.checkIn) || byName(a, b));
  if (rows.length === 0) return [];
  const homes = [...new Set(rows.map((row) => row.propertyId))];
  const covered = await propertiesWithCodeInFaq(db, homes);
  const rivalsOf = await rivalsAmong(db, homes, rows);
  return rows.map((row) => ({
    ...row,
    ...rivalsOf(row),
    isHeld: row.isHeld === 1,
    hasTimedMessages: row.messagesFrom !== null,
    awaitsForm: awaitsForm(row),
    form: formOf(row),
    times: timesOf(row, row),
    _id: row.id,
    property: { _id: row.propertyId, name: row.name },
    timeZone: zoneOf(row),
    url: guestUrl(publicUrl, row.shortId),
    lacksDoorCode: !row.doorCode && !factsOf(row).doorCode && !covered.has(row.propertyId),
  }));
}

export async function showStay(db: Db, publicUrl: string, actor: Actor, id: string): Promise<Stay> {
  const [stay] = await listStays(db, publicUrl, actor, { ids: [id] });
  if (!stay) throw notFound('stay');
  return stay;
}

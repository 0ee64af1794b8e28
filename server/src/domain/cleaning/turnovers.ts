import type { Progress, Turnover } from '@porchlight/shared/contract';
import { READY_CHECKLIST } from '@porchlight/shared/rules/checklist';
import { byName } from '@porchlight/shared/rules/names';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import { fromNow, HOUR, now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, notFound } from '../base/errors.ts';
import { addDays, dateAt, todays } from '../properties/local-time.ts';
import type { PropertyIds } from '../properties/permissions.ts';
import { lockProperty } from '../properties/properties.ts';
import { clockOf } from '../stays/windows.ts';

// A turnover is derived from a confirmed stay and the one after it, so it follows every change to them.

const DAYS_BACK = 14;
/** For this long a finished one stays listed, so that a mistaken tap can be taken back. */
export const JUST_DONE_MS = 12 * HOUR;

interface Filter {
  id?: string;
  daysAhead?: number;
  /** Also those that need nothing more. */
  withPast?: boolean;
}

function readTurnovers(db: Db, homes: PropertyIds, { id, daysAhead = 14, withPast }: Filter) {
  const utc = { timeZone: null };
  return (
    db
      .selectFrom('stays')
      .innerJoin('properties', 'properties.id', 'stays.propertyId')
      .leftJoin(
        'cleaningInstructions as instructions',
        'instructions.propertyId',
        'stays.propertyId',
      )
      .leftJoin('turnovers', (join) =>
        join.onRef('stayId', '=', 'stays.id').onRef('day', '=', 'stays.checkOut'),
      )
      .leftJoin('stays as next', (join) =>
        join.on('next.id', '=', (eb) =>
          eb
            .selectFrom('stays as later')
            .select('later.id')
            .whereRef('later.propertyId', '=', 'stays.propertyId')
            .whereRef('later.checkOut', '>', 'stays.checkOut')
            .whereRef('later.checkIn', '>=', 'stays.checkOut')
            // One that is still to be confirmed may be guests, who need a clean home too.
            .where('later.status', 'in', ['confirmed', 'unconfirmed'])
            .orderBy('later.checkOut')
            .limit(1),
        ),
      )
      .select([
        'stays.id',
        'stays.propertyId',
        'stays.checkOut',
        'stays.checkOutTime',
        'stays.closesAt',
        'stays.leftAt',
      ])
      .select(['next.checkIn', 'next.checkInTime', 'next.guestCount'])
      .select(['name', 'timeZone', 'facts', 'checklist', 'checked', 'doneAt', 'doneBy'])
      .select((eb) =>
        eb
          .selectFrom('propertyCleaners')
          .select(({ fn }) => fn.min('since').as('since'))
          .whereRef('propertyCleaners.propertyId', '=', 'stays.propertyId')
          .as('cleanedSince'),
      )
      .where('stays.propertyId', 'in', homes)
      .where('stays.status', '=', 'confirmed')
      .where('stays.checkOut', '>=', dateAt(utc, -DAYS_BACK))
      // Roughly what `isCurrent` decides, which leaves far fewer to read.
      .$if(!withPast, (all) =>
        all.where((eb) => eb('next.checkIn', 'is', null).or('next.checkIn', '>=', dateAt(utc, -2))),
      )
      .where((eb) =>
        id === undefined
          ? eb('stays.checkOut', '<=', dateAt(utc, daysAhead + 1))
          : eb('stays.id', '=', id),
      )
      .execute()
  );
}

type Found = Awaited<ReturnType<typeof readTurnovers>>[number];

/** A past one is overdue until the next guests have come, and only where a cleaner could have done it. */
function isCurrent(
  { checkOut, checkIn, closesAt, doneAt, cleanedSince }: Found,
  today: string,
): boolean {
  if (checkOut >= today) return true;
  if (doneAt) return doneAt > fromNow(-JUST_DONE_MS);
  return (
    cleanedSince !== null && cleanedSince.slice(0, 10) <= closesAt && (checkIn ?? today) >= today
  );
}

function present(row: Found, today: string): Turnover {
  const own = fromJson(row.checklist) ?? [];
  const checked = fromJson(row.checked) ?? [];
  const times = { ...row, checkInTime: row.checkInTime ?? '' };
  return {
    _id: row.id,
    property: { _id: row.propertyId, name: row.name },
    from: { date: row.checkOut, time: clockOf(times, 'checkOut', row) },
    deadline: row.checkIn ? { date: row.checkIn, time: clockOf(times, 'checkIn', row) } : null,
    today,
    hasLeft: row.leftAt !== null || row.closesAt <= now(),
    guestCount: row.guestCount,
    checklist: (own.length > 0 ? own : READY_CHECKLIST.map((ready) => `ready.${ready}`)).map(
      (item) => ({
        item,
        isChecked: checked.includes(item),
      }),
    ),
    doneAt: row.doneAt,
    doneBy: row.doneBy ?? '',
  };
}

const urgencyOf = ({ from, deadline }: Turnover) =>
  `${from.date} ${deadline ? `${deadline.date} ${deadline.time}` : 'none'}`;

/** By their day, and within it the nearest deadline first. */
export async function listTurnovers(
  db: Db,
  homes: PropertyIds,
  filter: Filter = {},
): Promise<Turnover[]> {
  const { id, daysAhead = 14, withPast } = filter;
  const todayAt = todays();
  return (await readTurnovers(db, homes, filter))
    .filter((row) => withPast || isCurrent(row, todayAt(row)))
    .filter((row) => id !== undefined || row.checkOut <= addDays(todayAt(row), daysAhead))
    .sort(byName)
    .map((row) => present(row, todayAt(row)))
    .sort((a, b) => urgencyOf(a).localeCompare(urgencyOf(b)));
}

/** Ticks an item, or without one marks the whole turnover, at one of these homes. */
export async function recordProgress(
  tx: Tx,
  homes: PropertyIds,
  id: string,
  by: string,
  { item, isDone }: Progress,
): Promise<void> {
  async function find(): Promise<Turnover> {
    const [turnover] = await listTurnovers(tx, homes, { id, withPast: true });
    if (!turnover) throw notFound('turnover');
    return turnover;
  }
  const { id: propertyId } = await lockProperty(tx, (await find()).property._id);
  const { from, today, hasLeft, checklist, doneAt } = await find();
  if (from.date > today && !hasLeft)
    throw new AppError('TOO_EARLY', `These guests stay until ${from.date}.`);
  if (item && !checklist.some((it) => it.item === item)) throw notFound('item of the checklist');
  if (!item && isDone === Boolean(doneAt)) return;

  const checked = checklist
    .filter((it) => (it.item === item ? isDone : it.isChecked))
    .map((it) => it.item);
  const progress = item
    ? { checked: toJson(checked) }
    : { doneAt: isDone ? now() : null, doneBy: isDone ? by : '' };
  await tx
    .insertInto('turnovers')
    .values({ stayId: id, day: from.date, ...progress })
    .onConflict((conflict) => conflict.columns(['stayId', 'day']).doUpdateSet(progress))
    .execute();
  tx.record(
    item
      ? { type: 'inbox.updated', propertyId }
      : { type: 'turnover.changed', propertyId, stayId: id },
  );
}

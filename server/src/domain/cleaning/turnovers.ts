import type { Progress, Turnover } from '@porchlight/shared/contract';
import { byName } from '@porchlight/shared/rules/names';
import { isDue, READY_CHECKLIST } from '@porchlight/shared/rules/turnover';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import { fromNow, HOUR, now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, notFound } from '../base/errors.ts';
import { addDays, dateAt, todays, UTC } from '../properties/local-time.ts';
import type { PropertyIds } from '../properties/permissions.ts';
import { lockProperty } from '../properties/properties.ts';
import { clockOf } from '../stays/windows.ts';

// A turnover is derived from a stay and the one after it, so it follows every change to them.

const DAYS_BACK = 14;
const DAYS_AHEAD = 14;
/** For this long a finished one stays listed, so that a mistaken tap can be taken back. */
export const JUST_DONE_MS = 12 * HOUR;

interface Filter {
  id?: string;
  daysAhead?: number;
  /** Also those that need nothing more. */
  withPast?: boolean;
}

/** The stays that leave a home to clean, each with the day of that as its `checkOut`. */
function departures(db: Db, homes: PropertyIds, { id, daysAhead = DAYS_AHEAD }: Filter) {
  const stays = db
    .selectFrom('stays')
    .select(['id', 'propertyId', 'checkOutTime', 'closesAt', 'leftAt'])
    .where('propertyId', 'in', homes)
    .where('checkOut', '>=', dateAt(UTC, -DAYS_BACK))
    .$if(id !== undefined, (all) => all.where('id', '=', id ?? ''));
  const cutShort = stays
    .select('cutShortOn as checkOut')
    .$narrowType<{ checkOut: string }>()
    .where('status', 'in', ['cancelled', 'vanished'])
    .where('cutShortOn', '>=', dateAt(UTC, -DAYS_BACK))
    .where('mergedIntoId', 'is', null)
    // As when the same guests were entered again with other dates.
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('stays as other')
            .select('other.id')
            .whereRef('other.propertyId', '=', 'stays.propertyId')
            .where('other.status', '=', 'confirmed')
            .whereRef('other.checkIn', '<', 'stays.cutShortOn')
            .whereRef('other.checkOut', '>=', 'stays.cutShortOn'),
        ),
      ),
    );
  return stays
    .select('checkOut')
    .where('status', '=', 'confirmed')
    .$if(id === undefined, (all) => all.where('checkOut', '<=', dateAt(UTC, daysAhead + 1)))
    .unionAll(cutShort);
}

function readTurnovers(db: Db, homes: PropertyIds, filter: Filter) {
  const found = db
    .selectFrom(departures(db, homes, filter).as('past'))
    .innerJoin('properties', 'properties.id', 'past.propertyId')
    .leftJoin('cleaningInstructions as instructions', 'instructions.propertyId', 'past.propertyId')
    .leftJoin('turnovers', (join) =>
      join.onRef('stayId', '=', 'past.id').onRef('day', '=', 'past.checkOut'),
    )
    .leftJoin('stays as next', (join) =>
      join.on('next.id', '=', (eb) =>
        eb
          .selectFrom('stays as later')
          .select('later.id')
          .whereRef('later.propertyId', '=', 'past.propertyId')
          .whereRef('later.checkOut', '>', 'past.checkOut')
          .whereRef('later.checkIn', '>=', 'past.checkOut')
          // One that is still to be confirmed may be guests, who need a clean home too.
          .where('later.status', 'in', ['confirmed', 'unconfirmed'])
          .orderBy('later.checkOut')
          .limit(1),
      ),
    )
    .selectAll('past')
    .select(['next.checkIn', 'next.checkInTime', 'next.guestCount'])
    .select(['name', 'timeZone', 'facts', 'checklist', 'checked', 'doneAt', 'doneBy'])
    .select((eb) =>
      eb
        .selectFrom('propertyCleaners')
        .select(({ fn }) => fn.min('since').as('since'))
        .whereRef('propertyCleaners.propertyId', '=', 'past.propertyId')
        .as('cleanedSince'),
    );
  if (filter.withPast) return found.execute();
  // Roughly what `isCurrent` decides, which leaves far fewer to read.
  return found
    .where((eb) => eb('next.checkIn', 'is', null).or('next.checkIn', '>=', dateAt(UTC, -2)))
    .execute();
}

type Found = Awaited<ReturnType<typeof readTurnovers>>[number];

/** A past one is overdue until the next guests have come, and only where a cleaner could have done it. */
function isCurrent({ checkOut, checkIn, doneAt, cleanedSince }: Found, today: string): boolean {
  if (checkOut >= today) return true;
  if (doneAt) return doneAt > fromNow(-JUST_DONE_MS);
  return (
    cleanedSince !== null && cleanedSince.slice(0, 10) <= checkOut && (checkIn ?? today) >= today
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
  const { id, daysAhead = DAYS_AHEAD, withPast } = filter;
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
  const turnover = await find();
  const { from, checklist, doneAt } = turnover;
  if (!isDue(turnover)) throw new AppError('TOO_EARLY', `These guests stay until ${from.date}.`);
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

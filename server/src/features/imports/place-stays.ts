import { isLive } from '@porchlight/shared/rules/stay-status';
import type { Db } from '../../db/schema.ts';
import { dateAt, UTC } from '../../domain/properties/local-time.ts';
import { type Actor, propertyIdsFor } from '../../domain/properties/permissions.ts';
import { excerpt, type Warn } from './formats/problem.ts';
import type { StayRow } from './formats/read-stay-sheet.ts';
import { knownHomes, named } from './known-homes.ts';
import { type KnownStays, knownStays } from './known-stays.ts';

export interface PlacedRow {
  row: StayRow;
  known: KnownStays;
}

/** Finds each row's home: by its name, else by the booking code, else the one chosen for the sheet or the actor's only one. */
export async function placeStays(
  db: Db,
  actor: Actor,
  rows: StayRow[],
  chosenId: string | undefined,
  warn: Warn,
): Promise<PlacedRow[]> {
  const homes = await knownHomes(db, actor, 'stays:write');
  // It is still yesterday in some time zones.
  const yesterday = dateAt(UTC, -1);
  const [since] = [yesterday, ...rows.flatMap(({ checkIn }) => checkIn ?? [])].sort();
  const stays = await knownStays(db, homes, propertyIdsFor(db, actor, 'stays:write'), since);

  function homesOf(row: StayRow) {
    const byName = row.property ? named(homes, row.property) : [];
    if (byName.length === 1) return byName;
    // A platform's export names its listing, which is seldom the home's name here.
    const byCode = (byName.length > 0 ? byName : homes).filter(
      ({ id }) => row.bookingCode && stays.get(id)?.withCode(row).some(isLive),
    );
    if (row.property !== undefined) return byCode.length > 0 ? byCode : byName;
    if (byCode.length === 1) return byCode;
    return homes.filter(({ id }) => id === (chosenId ?? id));
  }

  return rows.flatMap((row) => {
    const [home, another] = homesOf(row);
    const known = home && !another && stays.get(home.id);
    if (known) return { row, known };
    const values = { row: row.row, name: excerpt(row.property ?? '') };
    if (!row.property) warn('homeMissing', values);
    else warn(another ? 'homeAmbiguous' : 'homeUnknown', values);
    return [];
  });
}

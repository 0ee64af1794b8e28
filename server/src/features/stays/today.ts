import type { Reply } from '@porchlight/shared/contract';
import type { Db } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { dateAt, UTC } from '../../domain/properties/local-time.ts';
import type { Actor } from '../../domain/properties/permissions.ts';
import { listStays } from '../../domain/stays/list-stays.ts';

export async function listToday(
  db: Db,
  publicUrl: string,
  actor: Actor,
): Promise<Reply<'GET /api/stays/today'>> {
  const [from, to] = [dateAt(UTC, -1), dateAt(UTC, 1)];
  const near = await listStays(db, publicUrl, actor, { from, to, status: 'confirmed' });
  const unconfirmed = await listStays(db, publicUrl, actor, { from, status: 'unconfirmed' });
  return {
    arrivals: near.filter((stay) => stay.checkIn === dateAt(stay)),
    departures: near.filter((stay) => stay.checkOut === dateAt(stay)),
    unconfirmed: unconfirmed.filter((stay) => stay.closesAt > now()),
  };
}

import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Parsed, Reply } from '@porchlight/shared/contract';
import type { Tx } from '../../domain/base/changes.ts';
import { notFound } from '../../domain/base/errors.ts';
import { type Actor, propertyIdsFor } from '../../domain/properties/permissions.ts';
import { editStay, findClash, lockStay } from '../../domain/stays/edit-stays.ts';

/** One that cannot be confirmed without a look does not hold up the others. */
export async function confirmStays(
  tx: Tx,
  actor: Actor,
  { ids, status }: Parsed<'POST /api/stays/confirm', 'body'>,
): Promise<Reply<'POST /api/stays/confirm'>> {
  const wanted = await tx
    .selectFrom('stays')
    .select('id')
    .where('id', 'in', ids)
    .where('propertyId', 'in', propertyIdsFor(tx, actor, 'stays:write'))
    // In one order everywhere, so that two writers cannot deadlock.
    .orderBy('propertyId')
    .orderBy('checkIn')
    .execute();
  if (wanted.length < new Set(ids).size) throw notFound('stay');

  const skipped: string[] = [];
  for (const { id } of wanted) {
    const stay = await lockStay(tx, actor, id);
    // A feed that fails drops all its bookings at once. They can be upheld together, but not cancelled.
    const isUpheld = stay.status === status && status === 'confirmed' && stay.missingSince;
    if (stay.status === status && !isUpheld) continue;
    const isOpen = isUpheld || (stay.status === 'unconfirmed' && !stay.replacesId);
    if (!isOpen || (status === 'confirmed' && (await findClash(tx, stay)))) skipped.push(id);
    else await editStay(tx, actor, id, { status });
    // SQLite answers at once, so other requests would otherwise get no turn.
    await nextTurn();
  }
  return { changed: wanted.length - skipped.length, skipped };
}

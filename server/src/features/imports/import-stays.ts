import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ImportedStay } from '@porchlight/shared/contract';
import type { Row } from '../../db/schema.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { AppError, notFound } from '../../domain/base/errors.ts';
import { type Actor, authorize } from '../../domain/properties/permissions.ts';
import { lockProperty } from '../../domain/properties/properties.ts';
import { addStay, editStay } from '../../domain/stays/edit-stays.ts';
import { type KnownStay, type KnownStays, knownStays, valuesFor } from './known-stays.ts';

function naming({ guestName, checkIn, checkOut }: ImportedStay) {
  return (error: unknown): never => {
    if (!(error instanceof AppError)) throw error;
    const name = `${guestName || 'The stay'} (${checkIn} to ${checkOut})`;
    throw new AppError(error.code, `${name}: ${error.message}`);
  };
}

/** In one order, or two imports could each hold a home that the other waits for. */
async function lockHomes(tx: Tx, actor: Actor, stays: ImportedStay[]) {
  const oneEach = new Map(stays.map((stay) => [stay.propertyId, stay]));
  const homes: Row<'properties'>[] = [];
  for (const [id, stay] of [...oneEach].sort(([a], [b]) => (a < b ? -1 : 1))) {
    await authorize(tx, actor, 'stays:write', id).catch(naming(stay));
    homes.push(await lockProperty(tx, id));
  }
  return homes;
}

function existing(known: KnownStays, sent: ImportedStay): KnownStay | undefined {
  const { stay, rival } = sent._id ? { stay: known.withId(sent._id) } : known.match(sent);
  if (sent._id && !stay) throw notFound('stay');
  if (rival) throw new AppError('STAY_OVERLAPS', "Another guest's stay has these dates.");
  return stay;
}

export async function importStays(
  tx: Tx,
  actor: Actor,
  stays: ImportedStay[],
): Promise<{ added: number; updated: number }> {
  const homes = await lockHomes(tx, actor, stays);
  const ids = homes.map(({ id }) => id);
  const saved = new Set<KnownStay>();
  const counts = { added: 0, updated: 0 };

  async function save(known: KnownStays, sent: ImportedStay): Promise<void> {
    const { propertyId, checkIn, checkOut, hasTimedMessages } = sent;
    const stay = existing(known, sent);
    if (stay && saved.has(stay)) throw new AppError('INVALID_INPUT', 'It is in the list twice.');
    const values = valuesFor(sent, stay);
    const details = { ...values, hasTimedMessages };
    if (stay?.id) await editStay(tx, actor, stay.id, details);
    else await addStay(tx, { ...details, propertyId, checkIn, checkOut });
    saved.add(known.keep(stay ?? { checkIn, checkOut, status: 'confirmed' }, values));
    counts[stay ? 'updated' : 'added']++;
  }

  // As in the preview, a stay that moves makes room before any is added.
  const ordered = stays.toSorted((a, b) => Number(!a._id) - Number(!b._id));
  for (const [id, known] of await knownStays(tx, homes, ids)) {
    for (const sent of ordered.filter(({ propertyId }) => propertyId === id)) {
      await save(known, sent).catch(naming(sent));
      // SQLite answers at once, so a long list would otherwise hold up other requests.
      await nextTurn();
    }
  }
  return counts;
}

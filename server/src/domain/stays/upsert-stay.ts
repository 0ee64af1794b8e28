import type { Parsed } from '@porchlight/shared/contract';
import type { Row } from '../../db/schema.ts';
import { lockAccount } from '../accounts/accounts.ts';
import type { Tx } from '../base/changes.ts';
import { AppError } from '../base/errors.ts';
import {
  type Actor,
  authorize,
  propertyIdsFor,
  type UserActor,
} from '../properties/permissions.ts';
import { addStay, editStay } from './edit-stays.ts';

type Input = Parsed<'PUT /api/stays/external/:externalId', 'body'>;

/** The stay that has this id, or the one that it was merged into. */
async function findExternal(tx: Tx, actor: Actor, externalId: string, ownerId: string | undefined) {
  const found = await tx
    .selectFrom('stays')
    .innerJoin('properties', 'properties.id', 'stays.propertyId')
    .selectAll('stays')
    .where('externalId', '=', externalId)
    .where('propertyId', 'in', propertyIdsFor(tx, actor, 'stays:write'))
    .$if(ownerId !== undefined, (all) => all.where('ownerId', '=', ownerId ?? ''))
    .limit(2)
    .execute();
  if (found.length > 1)
    throw new AppError(
      'INVALID_INPUT',
      'propertyId: is required, since several stays have this id',
    );
  return found[0];
}

/** A calendar may have brought the same booking first. */
const findUnclaimed = (tx: Tx, place: Pick<Row<'stays'>, 'propertyId' | 'checkIn' | 'checkOut'>) =>
  tx
    .selectFrom('stays')
    .select('id')
    .where((eb) => eb.and(place))
    .where('externalId', 'is', null)
    .where('status', 'in', ['confirmed', 'unconfirmed'])
    .orderBy('status')
    .executeTakeFirst();

const setExternalId = (tx: Tx, id: string, externalId: string | null) =>
  tx.updateTable('stays').set({ externalId }).where('id', '=', id).execute();

/** Returns the stay's id. A booking that moves to another home is a new stay there, so its old link opens nothing. */
export async function upsertStay(
  tx: Tx,
  user: UserActor,
  externalId: string,
  input: Input,
): Promise<string> {
  const home = input.propertyId
    ? await authorize(tx, user, 'stays:write', input.propertyId)
    : undefined;
  // Two calls with one new id must not both add a stay.
  if (home) await lockAccount(tx, home.ownerId);
  const known = await findExternal(tx, user, externalId, home?.ownerId);
  const { propertyId, status, ...details } = input;

  if (known && (!propertyId || propertyId === known.propertyId)) {
    const id = known.mergedIntoId ?? known.id;
    await editStay(tx, user, id, { ...details, status });
    return id;
  }
  if (known) {
    await editStay(tx, user, known.mergedIntoId ?? known.id, { status: 'cancelled' });
    await setExternalId(tx, known.id, null);
  }

  const { checkIn = known?.checkIn, checkOut = known?.checkOut } = details;
  if (!propertyId || !checkIn || !checkOut)
    throw new AppError(
      'INVALID_INPUT',
      'propertyId, checkIn, checkOut: are required, since no stay has this id yet',
    );
  const place = { propertyId, checkIn, checkOut };
  const wanted = status ?? (known?.status === 'cancelled' ? 'cancelled' : 'confirmed');
  // The same dates do not show that it is the same booking, so a cancellation claims no stay.
  const twin = wanted === 'confirmed' ? await findUnclaimed(tx, place) : undefined;
  if (twin) await editStay(tx, user, twin.id, { ...details, status: wanted });
  const id =
    twin?.id ?? (await addStay(tx, { ...(known && guestOf(known)), ...details, ...place }, wanted));
  await setExternalId(tx, id, externalId);
  return id;
}

/** What goes along to another home. A door code and agreed times do not. */
function guestOf({
  guestName,
  guestEmail,
  guestPhone,
  language,
  guestCount,
  bookingCode,
}: Row<'stays'>) {
  return { guestName, guestEmail, guestPhone, language, guestCount, bookingCode };
}

import { now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { notFound } from '../base/errors.ts';

export async function addManager(
  tx: Tx,
  to: { propertyId: string }[],
  userId: string,
): Promise<void> {
  await tx
    .insertInto('managers')
    .values(to.map(({ propertyId }) => ({ propertyId, userId, createdAt: now() })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  tx.record({ type: 'team.updated', userId });
}

export async function removeManager(tx: Tx, propertyId: string, userId: string): Promise<void> {
  await tx
    .deleteFrom('managers')
    .where((eb) => eb.and({ propertyId, userId }))
    .returning('userId')
    .executeTakeFirstOrThrow(() => notFound('manager of this property'));
  tx.record({ type: 'team.updated', userId });
}

import type { Db } from '../../db/schema.ts';
import type { Caller } from '../../http/caller.ts';

/** Whether this is a guest whose host's booking platform forbids outside links. */
export async function isPlatformSafe(db: Db, caller: Caller): Promise<boolean> {
  if (caller.kind !== 'guest') return false;
  const property = await db
    .selectFrom('properties')
    .select('platformSafe')
    .where('id', '=', caller.propertyId)
    .executeTakeFirst();
  return property?.platformSafe === 1;
}

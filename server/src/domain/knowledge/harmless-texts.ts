import type { Db } from '../../db/schema.ts';

/** The digests of the suspect texts that an owner's team has looked at, and left as they are. */
export async function harmlessTextsOf(db: Db, ownerId: string): Promise<Set<string>> {
  const rows = db.selectFrom('harmlessTexts').select('digest').where('ownerId', '=', ownerId);
  return new Set((await rows.execute()).map(({ digest }) => digest));
}

export async function markHarmless(db: Db, ownerId: string, digest: string): Promise<void> {
  await db
    .insertInto('harmlessTexts')
    .values({ ownerId, digest })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

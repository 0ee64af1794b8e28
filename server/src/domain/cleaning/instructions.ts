import type { Instructions } from '@porchlight/shared/contract';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import type { Tx } from '../base/changes.ts';

export async function instructionsAt(db: Db, propertyId: string): Promise<Instructions> {
  const stored = await db
    .selectFrom('cleaningInstructions')
    .selectAll()
    .where('propertyId', '=', propertyId)
    .executeTakeFirst();
  return { note: stored?.note ?? '', checklist: stored ? fromJson(stored.checklist) : [] };
}

export async function saveInstructions(
  tx: Tx,
  propertyId: string,
  { note, checklist }: Partial<Instructions>,
): Promise<void> {
  const row = { propertyId, note, checklist: checklist && toJson([...new Set(checklist)]) };
  await tx
    .insertInto('cleaningInstructions')
    .values(row)
    .onConflict((conflict) => conflict.column('propertyId').doUpdateSet(row))
    .execute();
}

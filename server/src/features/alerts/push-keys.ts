import { newPushKeys, type PushKeys } from '../../adapters/web-push.ts';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';

/** Made once for all instances: with a new pair, every device would have to subscribe again. */
export async function pushKeys(db: Db): Promise<PushKeys> {
  const stored = await db
    .selectFrom('secrets')
    .select('value')
    .where('name', '=', 'vapid')
    .executeTakeFirst();
  if (stored) return fromJson(stored.value);
  await db
    .insertInto('secrets')
    .values({ name: 'vapid', value: toJson(newPushKeys()) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return pushKeys(db);
}

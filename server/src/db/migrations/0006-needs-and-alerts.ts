import { type Kysely, sql } from 'kysely';

export async function needsAndAlerts(db: Kysely<unknown>): Promise<void> {
  for (const column of ['need', 'alert', 'handover', 'failed'])
    await db.schema.alterTable('messages').addColumn(column, 'text').execute();
  await sql`update messages set alert = 'routine' where outcome in ('unknown', 'host')`.execute(db);
  await sql`update messages set alert = 'emergency' where outcome = 'emergency'`.execute(db);
  // Urgent takes the place between waiting and an emergency.
  await sql`update threads set priority = 3 where priority = 2`.execute(db);
}

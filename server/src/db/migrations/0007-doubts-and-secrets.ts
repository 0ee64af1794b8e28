import { type Kysely, sql } from 'kysely';
import type { Dialect } from '../dialect.ts';
import { emptyList, partOf, required, schemaSteps, zero } from './columns.ts';

export async function doubtsAndSecrets(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  const { table } = schemaSteps(db, dialect);
  const alter = (name: string) => db.schema.alterTable(name);
  const steps = [
    ...['listed', 'missing_since', 'replaces_id', 'merged_into_id'].map((column) =>
      alter('stays').addColumn(column, 'text'),
    ),
    alter('stays').addColumn('is_held', 'integer', zero),
    alter('stays').addColumn('was_confirmed', 'integer', zero),
    alter('calendars').addColumn('skipped', 'text', emptyList),
    alter('properties').addColumn('former_codes', 'text', emptyList),
    table('harmless_texts')
      .addColumn('owner_id', 'text', partOf('users'))
      .addColumn('digest', 'text', required)
      .addPrimaryKeyConstraint('harmless_texts_key', ['owner_id', 'digest']),
  ];
  for (const step of steps) await step.execute();
  // Nothing says whether an ended stay's link was handed out, so it counts as if it was.
  await sql`update stays set was_confirmed = 1 where status <> 'unconfirmed'`.execute(db);
}

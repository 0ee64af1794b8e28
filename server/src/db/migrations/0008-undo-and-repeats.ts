import type { Kysely } from 'kysely';
import type { Dialect } from '../dialect.ts';
import { key, required, schemaSteps, zero } from './columns.ts';

export async function undoAndRepeats(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  const { table, index } = schemaSteps(db, dialect);
  const alter = (name: string) => db.schema.alterTable(name);
  const steps = [
    alter('faq_revisions').addColumn('placements', 'text'),
    alter('faq_revisions').addColumn('was_only_moved', 'integer', zero),
    index('faq_revisions', 'faq_id'),
    alter('messages').addColumn('signature', 'text'),
    alter('messages').addColumn('request_id', 'text'),
    table('keyed_calls')
      .addColumn('id', 'text', key)
      .addColumn('started_at', 'text', required)
      .addColumn('response', 'text'),
  ];
  for (const step of steps) await step.execute();
}

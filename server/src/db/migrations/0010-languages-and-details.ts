import type { Kysely } from 'kysely';
import type { Dialect } from '../dialect.ts';
import { key, partOf, required, schemaSteps, zero } from './columns.ts';

export async function languagesAndDetails(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  const { table, index } = schemaSteps(db, dialect);
  const alter = (name: string) => db.schema.alterTable(name);
  const steps = [
    alter('properties').addColumn('details', 'text', (column) => column.notNull().defaultTo('{}')),
    alter('messages').addColumn('is_other_language', 'integer', zero),
    alter('threads').addColumn('is_other_language', 'integer', zero),
    table('translations')
      .addColumn('source_key', 'text', required)
      .addColumn('language', 'text', required)
      .addColumn('is_machine', 'integer', required)
      .addColumn('owner_id', 'text', partOf('users'))
      .addColumn('subject_id', 'text', required)
      .addColumn('source_hash', 'text', required)
      .addColumn('parts', 'text')
      .addColumn('engine', 'text')
      .addPrimaryKeyConstraint('translations_key', ['source_key', 'language', 'is_machine']),
    index('translations', 'owner_id', 'source_hash'),
    table('translation_settings')
      .addColumn('owner_id', 'text', (column) => partOf('users')(column).primaryKey())
      .addColumn('languages', 'text')
      .addColumn('includes_stay', 'integer', zero)
      .addColumn('version', 'integer', zero),
    table('translation_usage')
      .addColumn('day', 'text', required)
      .addColumn('owner_id', 'text', partOf('users'))
      .addColumn('characters', 'integer', zero)
      .addColumn('was_capped', 'integer', zero)
      .addPrimaryKeyConstraint('translation_usage_key', ['day', 'owner_id']),
    table('engine_problems')
      .addColumn('scope', 'text', key)
      .addColumn('engine', 'text', required)
      .addColumn('reason', 'text', required)
      .addColumn('message', 'text', required)
      .addColumn('seen_at', 'text', required),
  ];
  for (const step of steps) await step.execute();
}

import type { Kysely } from 'kysely';
import type { Dialect } from '../dialect.ts';
import { required, schemaSteps, zero } from './columns.ts';

export async function translationsAndLanguageModel(
  db: Kysely<unknown>,
  dialect: Dialect,
): Promise<void> {
  const { table } = schemaSteps(db, dialect);
  const steps = [
    db.schema
      .alterTable('faqs')
      .addColumn('phrasings', 'text', (column) => column.notNull().defaultTo('[]')),
    db.schema
      .alterTable('faqs')
      .addColumn('translations', 'text', (column) => column.notNull().defaultTo('{}')),
    db.schema.alterTable('messages').addColumn('confidence', 'double precision'),
    db.schema.alterTable('messages').addColumn('original', 'text'),
    db.schema.alterTable('messages').addColumn('note', 'text'),
    db.schema.alterTable('messages').addColumn('pending_until', 'text'),

    table('llm_usage')
      .addColumn('day', 'text', required)
      .addColumn('subject', 'text', required)
      .addColumn('calls', 'integer', zero)
      .addColumn('fallbacks', 'integer', zero)
      .addColumn('tokens', 'integer', zero)
      .addPrimaryKeyConstraint('llm_usage_key', ['day', 'subject']),
  ];
  for (const step of steps) await step.execute();
}

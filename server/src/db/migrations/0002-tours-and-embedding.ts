import type { Kysely } from 'kysely';
import type { Dialect } from '../dialect.ts';
import { key, optionalPartOf, partOf, required, schemaSteps, zero } from './columns.ts';

export async function toursAndEmbedding(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  const { table, index, bytes } = schemaSteps(db, dialect);
  const steps = [
    db.schema.alterTable('access_codes').addColumn('appearance', 'text'),
    db.schema.alterTable('messages').addColumn('tour_keywords', 'text'),

    table('tours')
      .addColumn('id', 'text', key)
      .addColumn('owner_id', 'text', partOf('users'))
      .addColumn('details', 'text', required),
    index('tours', 'owner_id'),

    table('property_tours')
      .addColumn('property_id', 'text', partOf('properties'))
      .addColumn('tour_id', 'text', partOf('tours'))
      .addPrimaryKeyConstraint('property_tours_key', ['property_id', 'tour_id']),
    index('property_tours', 'tour_id'),

    table('photos')
      .addColumn('id', 'text', key)
      .addColumn('uploader_id', 'text', required)
      .addColumn('tour_id', 'text', optionalPartOf('tours'))
      .addColumn('position', 'integer', zero)
      .addColumn('created_at', 'text', required)
      .addColumn('thumbnail', bytes, required)
      .addColumn('image', bytes, required),
    index('photos', 'tour_id', 'position'),

    table('destinations')
      .addColumn('property_id', 'text', (column) => partOf('properties')(column).primaryKey())
      .addColumn('viator_id', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('currency', 'text', required),

    table('tour_interest')
      .addColumn('guest_id', 'text', partOf('guests'))
      .addColumn('property_id', 'text', partOf('properties'))
      .addColumn('tour_id', 'text', required)
      .addColumn('action', 'text', required)
      .addColumn('tour_name', 'text', required)
      .addColumn('created_at', 'text', required)
      .addPrimaryKeyConstraint('tour_interest_key', ['guest_id', 'tour_id', 'action']),
    index('tour_interest', 'property_id'),

    table('requests')
      .addColumn('id', 'text', key)
      .addColumn('property_id', 'text', partOf('properties'))
      .addColumn('guest_id', 'text', partOf('guests'))
      .addColumn('kind', 'text', required)
      .addColumn('subject_id', 'text', required)
      .addColumn('title', 'text', required)
      .addColumn('note', 'text', required)
      .addColumn('price', 'text')
      .addColumn('status', 'text', required)
      .addColumn('created_at', 'text', required),
    index('requests', 'property_id', 'created_at'),
    index('requests', 'guest_id', 'subject_id').unique(),
  ];
  for (const step of steps) await step.execute();
}

import type { Kysely } from 'kysely';
import type { Dialect } from '../dialect.ts';
import { blank, key, optionalPartOf, partOf, required, schemaSteps, zero } from './columns.ts';

export async function essentialsAndStays(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  const { table, index, bytes } = schemaSteps(db, dialect);
  const alter = (name: string) => db.schema.alterTable(name);
  const steps = [
    alter('properties').addColumn('facts', 'text', (column) => column.notNull().defaultTo('{}')),
    alter('properties').addColumn('facts_version', 'integer', zero),
    alter('properties').addColumn('platform_safe', 'integer', zero),
    alter('properties').addColumn('opens_hours_before', 'integer', (column) =>
      column.notNull().defaultTo(3),
    ),
    table('notices')
      .addColumn('id', 'text', key)
      .addColumn('property_id', 'text', partOf('properties'))
      .addColumn('text', 'text', required)
      .addColumn('visibility', 'text', required)
      .addColumn('first_day', 'text', required)
      .addColumn('last_day', 'text', required),
    index('notices', 'property_id', 'last_day'),

    alter('faqs').addColumn('shared', 'integer', zero),
    alter('faqs').addColumn('photo_ids', 'text', (column) => column.notNull().defaultTo('[]')),
    alter('property_faqs').addColumn('override', 'text'),
    table('faq_photos')
      .addColumn('id', 'text', key)
      .addColumn('uploader_id', 'text', required)
      .addColumn('image', bytes, required),
    table('faq_revisions')
      .addColumn('id', 'text', key)
      .addColumn('owner_id', 'text', partOf('users'))
      .addColumn('property_id', 'text', optionalPartOf('properties'))
      .addColumn('faq_id', 'text', required)
      .addColumn('content', 'text', required)
      .addColumn('was_deleted', 'integer', required)
      .addColumn('editor', 'text', required)
      .addColumn('created_at', 'text', required),
    index('faq_revisions', 'owner_id', 'property_id', 'id'),

    table('calendars')
      .addColumn('id', 'text', key)
      .addColumn('property_id', 'text', partOf('properties'))
      .addColumn('url', 'text', required)
      .addColumn('source', 'text', required)
      .addColumn('checked_at', 'text', blank)
      .addColumn('synced_at', 'text')
      .addColumn('problem', 'text'),
    index('calendars', 'property_id'),
    table('stays')
      .addColumn('id', 'text', key)
      .addColumn('property_id', 'text', partOf('properties'))
      .addColumn('calendar_id', 'text', (column) =>
        column.references('calendars.id').onDelete('set null'),
      )
      .addColumn('uid', 'text', blank)
      .addColumn('status', 'text', required)
      .addColumn('guest_name', 'text', blank)
      .addColumn('reference', 'text', blank)
      .addColumn('phone_ending', 'text', blank)
      .addColumn('check_in', 'text', required)
      .addColumn('check_out', 'text', required)
      .addColumn('check_in_time', 'text', blank)
      .addColumn('check_out_time', 'text', blank)
      .addColumn('opens_at', 'text', blank)
      .addColumn('closes_at', 'text', blank)
      .addColumn('pin', 'text', required)
      .addColumn('door_code', 'text', blank)
      .addColumn('created_at', 'text', required),
    index('stays', 'property_id', 'check_out'),
    index('stays', 'calendar_id'),
    alter('access_codes').addColumn('stay_id', 'text', optionalPartOf('stays')),
    index('access_codes', 'stay_id'),
    alter('access_codes').addColumn('pin_failures', 'integer', zero),
    alter('access_codes').addColumn('pin_wait_until', 'text', blank),
    alter('guests').addColumn('stay_id', 'text', (column) =>
      column.references('stays.id').onDelete('set null'),
    ),
    index('guests', 'stay_id'),
    ...['stay_id', 'attachments'].map((column) => alter('messages').addColumn(column, 'text')),
  ];
  for (const step of steps) await step.execute();
}

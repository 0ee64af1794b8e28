import { type Kysely, sql } from 'kysely';
import type { Dialect } from '../dialect.ts';
import { blank, key, optionalPartOf, partOf, required, schemaSteps } from './columns.ts';

export async function theStay(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  const { table, index, bytes } = schemaSteps(db, dialect);
  const alter = (name: string) => db.schema.alterTable(name);
  const optional = (name: string, ...columns: string[]) =>
    columns.map((column) => alter(name).addColumn(column, 'text'));
  const steps = [
    ...['guest_email', 'guest_phone', 'booking_code', 'arrival_time'].map((column) =>
      alter('stays').addColumn(column, 'text', blank),
    ),
    alter('stays').addColumn('guest_count', 'integer'),
    // `messages_from` stays empty on the stays that exist, so the upgrade sends them nothing.
    ...optional('stays', 'language', 'messages_from', 'mail_stopped_at', 'opened_at', 'left_at'),
    ...optional('stays', 'form_sent_at', 'form_waived_at'),
    alter('properties').addColumn('arrival_form', 'text', (column) =>
      column.notNull().defaultTo('optional'),
    ),
    alter('properties').addColumn('review_url', 'text', blank),
    ...optional('threads', 'trouble_since'),
    ...optional('requests', 'moves', 'usual_time', 'approved_time', 'former_time', 'payment_url'),
    index('access_codes', 'property_id', 'type').unique().where(sql<boolean>`type = 'arrival'`),

    table('brands')
      .addColumn('owner_id', 'text', (column) => partOf('users')(column).primaryKey())
      .addColumn('color', 'text'),
    table('pictures')
      .addColumn('id', 'text', key)
      .addColumn('owner_id', 'text', (column) => optionalPartOf('users')(column).unique())
      .addColumn('property_id', 'text', (column) => optionalPartOf('properties')(column).unique())
      .addColumn('image', bytes, required)
      .addColumn('icon', bytes),
    table('faq_sections').addColumn('faq_id', 'text', key).addColumn('section', 'text', required),
    table('templates')
      .addColumn('owner_id', 'text', partOf('users'))
      .addColumn('id', 'text', required)
      .addColumn('details', 'text', required)
      .addColumn('timed_at', 'text', required)
      .addPrimaryKeyConstraint('templates_key', ['owner_id', 'id']),
    table('sent_messages')
      .addColumn('stay_id', 'text', partOf('stays'))
      .addColumn('template_id', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('text', 'text', required)
      .addColumn('due_at', 'text', required)
      .addColumn('sent_at', 'text', required)
      .addColumn('state', 'text', required)
      .addColumn('address', 'text', blank)
      .addColumn('problem', 'text')
      .addPrimaryKeyConstraint('sent_messages_key', ['stay_id', 'template_id']),
    table('message_photos')
      .addColumn('id', 'text', key)
      .addColumn('message_id', 'text', (column) => partOf('messages')(column).unique())
      .addColumn('image', bytes, required),
  ];
  for (const step of steps) await step.execute();

  for (const [kind, end] of [
    ['late-check-out', 'checkOut'],
    ['early-check-in', 'checkIn'],
  ])
    await sql`update requests set moves = ${end} where subject_id in
      (select id from extras where details like ${`%"kind":"${kind}"%`})`.execute(db);
  await sql`update stays set opened_at =
    (select min(created_at) from guests where stay_id = stays.id)`.execute(db);
}

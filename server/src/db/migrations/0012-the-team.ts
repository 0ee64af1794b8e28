import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';
import type { Dialect } from '../dialect.ts';
import { blank, emptyList, key, partOf, required, schemaSteps, unique, zero } from './columns.ts';
export async function theTeam(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  const { table, index, bytes } = schemaSteps(db, dialect);
  const alter = (name: string) => db.schema.alterTable(name);
  const pointsTo = (name: string) => (column: ColumnDefinitionBuilder) =>
    column.references(`${name}.id`).onDelete('set null');
  const onePer = (name: string) => (column: ColumnDefinitionBuilder) =>
    partOf(name)(column).primaryKey();

  const steps = [
    alter('stays').addColumn('external_id', 'text'),
    alter('stays').addColumn('digest', 'text'),
    alter('stays').addColumn('cut_short_on', 'text'),
    alter('threads').addColumn('alarm_since', 'text'),
    alter('threads').addColumn('insisted_at', 'text'),
    index('stays', 'external_id'),
    // These two answer the dashboard's questions without reading a row.
    index('stays', 'property_id', 'status', 'check_out', 'check_in'),
    index('threads', 'property_id', 'last_message_at', 'started_at'),
    db.schema.dropIndex('threads_property_id_last_message_at'),
    alter('threads').addColumn('assignee_id', 'text', pointsTo('users')),
    index('threads', 'assignee_id'),
    alter('thread_reads').addColumn('typing_until', 'text'),
    alter('alert_settings').addColumn('morning_mail', 'text'),
    alter('alert_settings').addColumn('morning_due_at', 'text'),

    table('property_groups')
      .addColumn('id', 'text', key)
      .addColumn('owner_id', 'text', partOf('users'))
      .addColumn('name', 'text', required),
    index('property_groups', 'owner_id'),
    table('group_members')
      .addColumn('group_id', 'text', partOf('property_groups'))
      .addColumn('property_id', 'text', partOf('properties'))
      .addPrimaryKeyConstraint('group_members_key', ['group_id', 'property_id']),
    index('group_members', 'property_id'),
    table('group_links')
      .addColumn('group_id', 'text', partOf('property_groups'))
      .addColumn('kind', 'text', required)
      .addColumn('subject_id', 'text', required)
      .addPrimaryKeyConstraint('group_links_key', ['subject_id', 'kind', 'group_id']),
    index('group_links', 'group_id'),
    table('rotas')
      .addColumn('owner_id', 'text', onePer('users'))
      .addColumn('details', 'text', required),
    table('mailed_invitations')
      .addColumn('id', 'text', key)
      .addColumn('inviter_id', 'text', partOf('users'))
      .addColumn('email', 'text', required)
      .addColumn('token_hash', 'text', unique)
      .addColumn('property_ids', 'text', required)
      .addColumn('expires_at', 'text', required),

    table('thread_notes')
      .addColumn('id', 'text', key)
      .addColumn('thread_id', 'text', partOf('threads'))
      .addColumn('author_id', 'text', pointsTo('users'))
      .addColumn('author', 'text', required)
      .addColumn('text', 'text', required)
      .addColumn('created_at', 'text', required),
    index('thread_notes', 'thread_id'),
    table('saved_replies')
      .addColumn('id', 'text', key)
      .addColumn('user_id', 'text', partOf('users'))
      .addColumn('title', 'text', required)
      .addColumn('text', 'text', required),
    index('saved_replies', 'user_id'),

    table('cleaners')
      .addColumn('id', 'text', key)
      .addColumn('owner_id', 'text', partOf('users'))
      .addColumn('added_by', 'text', partOf('users'))
      .addColumn('name', 'text', required)
      .addColumn('language', 'text')
      .addColumn('token', 'text', unique)
      .addColumn('calendar_token', 'text', unique),
    table('property_cleaners')
      .addColumn('property_id', 'text', partOf('properties'))
      .addColumn('cleaner_id', 'text', partOf('cleaners'))
      .addColumn('since', 'text', required)
      .addPrimaryKeyConstraint('property_cleaners_key', ['property_id', 'cleaner_id']),
    index('property_cleaners', 'cleaner_id'),
    table('cleaning_instructions')
      .addColumn('property_id', 'text', onePer('properties'))
      .addColumn('note', 'text', blank)
      .addColumn('checklist', 'text', emptyList),
    table('turnovers')
      .addColumn('stay_id', 'text', partOf('stays'))
      .addColumn('day', 'text', required)
      .addColumn('checked', 'text', emptyList)
      .addColumn('done_at', 'text')
      .addColumn('done_by', 'text', blank)
      .addPrimaryKeyConstraint('turnovers_key', ['stay_id', 'day']),
    table('tasks')
      .addColumn('id', 'text', key)
      .addColumn('property_id', 'text', partOf('properties'))
      .addColumn('text', 'text', blank)
      .addColumn('message_id', 'text', (column) => pointsTo('messages')(column).unique())
      .addColumn('reported_by', 'text', required)
      .addColumn('reporter_id', 'text', pointsTo('cleaners'))
      .addColumn('cleaner_id', 'text', pointsTo('cleaners'))
      .addColumn('created_at', 'text', required)
      .addColumn('done_at', 'text')
      .addColumn('done_by', 'text', blank)
      .addColumn('told_at', 'text'),
    index('tasks', 'property_id'),
    table('task_photos')
      .addColumn('task_id', 'text', onePer('tasks'))
      .addColumn('image', bytes, required),

    table('api_keys')
      .addColumn('id', 'text', key)
      .addColumn('user_id', 'text', partOf('users'))
      .addColumn('name', 'text', required)
      .addColumn('scopes', 'text', required)
      .addColumn('key_hash', 'text', unique)
      .addColumn('ending', 'text', required)
      .addColumn('created_at', 'text', required)
      .addColumn('last_used_at', 'text'),
    table('webhooks')
      .addColumn('id', 'text', key)
      .addColumn('user_id', 'text', partOf('users'))
      .addColumn('url', 'text', required)
      .addColumn('secret', 'text', required)
      .addColumn('topics', 'text', required),
    index('webhooks', 'user_id'),
    table('deliveries')
      .addColumn('id', 'text', key)
      .addColumn('webhook_id', 'text', partOf('webhooks'))
      .addColumn('type', 'text', required)
      .addColumn('property_id', 'text', required)
      .addColumn('subject_id', 'text', required)
      .addColumn('created_at', 'text', required)
      .addColumn('tries', 'integer', zero)
      .addColumn('problem', 'text')
      .addColumn('outcome', 'text'),
    index('deliveries', 'webhook_id', 'id'),
  ];
  for (const step of steps) await step.execute();

  // A stay without a digest is a new one, and these are not.
  await sql`update stays set digest = ''`.execute(db);
}

import { type Kysely, sql } from 'kysely';
import type { Dialect } from '../dialect.ts';
import { key, optionalPartOf, partOf, required, schemaSteps, unique, zero } from './columns.ts';

const BACKFILL = [
  `update messages set property_id = (select property_id from threads where id = thread_id)
    where preview = 0`,
  'update threads set started_at = created_at where guest_id is not null and message_count > 0',
  `update threads set is_visitor = 1 where guest_id in (select guests.id from guests
    join access_codes on access_codes.id = access_code_id where type = 'embed')`,
  `update threads set was_escalated = 1, priority = 1, waiting_since = last_message_at
    where id in (select thread_id from messages join host_questions on message_id = id)`,
];

export async function inbox(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  const { table, index } = schemaSteps(db, dialect);
  const alter = (name: string) => db.schema.alterTable(name);
  const isSet = (column: string) => sql<boolean>`${sql.ref(column)} is not null`;
  const steps = [
    ...['priority', 'is_visitor', 'was_escalated', 'mailed_position'].map((column) =>
      alter('threads').addColumn(column, 'integer', zero),
    ),
    ...['started_at', 'waiting_since', 'alerted_at', 'paused_until', 'email', 'language'].map(
      (column) => alter('threads').addColumn(column, 'text'),
    ),
    index('threads', 'property_id', 'started_at', 'was_escalated', 'language'),
    index('threads', 'property_id', 'priority', 'last_message_at', 'id').where(isSet('started_at')),
    table('search_texts')
      .addColumn('thread_id', 'text', (column) => partOf('threads')(column).primaryKey())
      .addColumn('text', 'text', required),
    table('thread_reads')
      .addColumn('thread_id', 'text', partOf('threads'))
      .addColumn('user_id', 'text', partOf('users'))
      .addColumn('position', 'integer', required)
      .addPrimaryKeyConstraint('thread_reads_key', ['thread_id', 'user_id']),

    ...['property_id', 'topic', 'sender', 'translation', 'offer'].map((column) =>
      alter('messages').addColumn(column, 'text'),
    ),
    alter('messages').addColumn('helpful', 'integer'),
    alter('messages').addColumn('waited_seconds', 'integer'),
    ...['topic', 'helpful', 'waited_seconds'].map((column) =>
      index('messages', 'property_id', 'created_at', column).where(isSet(column)),
    ),

    table('jobs')
      .addColumn('id', 'text', key)
      .addColumn('kind', 'text', required)
      .addColumn('payload', 'text', required)
      .addColumn('user_id', 'text', optionalPartOf('users'))
      .addColumn('created_at', 'text', required)
      .addColumn('due_at', 'text')
      .addColumn('failures', 'integer', zero)
      .addColumn('problem', 'text')
      .addColumn('finished_at', 'text'),
    index('jobs', 'due_at'),
    index('jobs', 'user_id'),
    table('secrets').addColumn('name', 'text', key).addColumn('value', 'text', required),
    table('alert_settings')
      .addColumn('user_id', 'text', (column) => partOf('users')(column).primaryKey())
      .addColumn('email', 'integer', required)
      .addColumn('webhook_url', 'text')
      .addColumn('webhook_secret', 'text', required),
    table('push_subscriptions')
      .addColumn('id', 'text', key)
      .addColumn('user_id', 'text', partOf('users'))
      .addColumn('session_hash', 'text', (column) =>
        unique(column).references('sessions.token_hash').onDelete('cascade'),
      )
      .addColumn('endpoint', 'text', unique)
      .addColumn('public_key', 'text', required)
      .addColumn('auth', 'text', required),
    index('push_subscriptions', 'user_id'),

    table('extras')
      .addColumn('id', 'text', key)
      .addColumn('owner_id', 'text', partOf('users'))
      .addColumn('details', 'text', required),
    table('property_extras')
      .addColumn('property_id', 'text', partOf('properties'))
      .addColumn('extra_id', 'text', partOf('extras'))
      .addPrimaryKeyConstraint('property_extras_key', ['property_id', 'extra_id']),
    index('property_extras', 'extra_id'),
    alter('requests').addColumn('total', 'double precision'),
    alter('requests').addColumn('decided_at', 'text'),
    db.schema.dropIndex('requests_guest_id_subject_id'),
    index('requests', 'guest_id'),
    index('requests', 'guest_id', 'subject_id').unique().where(sql<boolean>`status = 'open'`),
  ];
  for (const step of steps) await step.execute();
  const concatenate = sql.raw(dialect === 'postgres' ? 'string_agg' : 'group_concat');
  await sql`insert into search_texts select thread_id, lower(${concatenate}(content, ' '))
    from messages where author = 'guest' group by thread_id`.execute(db);
  for (const statement of BACKFILL) await sql.raw(statement).execute(db);
}

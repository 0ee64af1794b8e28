import type { Kysely } from 'kysely';
import type { Dialect } from '../dialect.ts';
import {
  blank,
  key,
  optionalPartOf,
  partOf,
  required,
  schemaSteps,
  unique,
  zero,
} from './columns.ts';

export async function firstRelease(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  const { table, index, bytes } = schemaSteps(db, dialect);
  const steps = [
    table('users')
      .addColumn('id', 'text', key)
      .addColumn('username', 'text', required)
      .addColumn('username_key', 'text', unique)
      .addColumn('email', 'text', unique)
      .addColumn('password_hash', 'text', required)
      .addColumn('role', 'text', required)
      .addColumn('can_create_properties', 'integer', required)
      .addColumn('language', 'text', required)
      .addColumn('full_name', 'text', blank)
      .addColumn('phone', 'text', blank)
      .addColumn('location', 'text', blank)
      .addColumn('bio', 'text', blank)
      .addColumn('created_at', 'text', required)
      .addColumn('verified_at', 'text')
      .addColumn('last_login_at', 'text')
      .addColumn('password_changed_at', 'text'),

    table('sessions')
      .addColumn('token_hash', 'text', key)
      .addColumn('user_id', 'text', partOf('users'))
      .addColumn('created_at', 'text', required)
      .addColumn('expires_at', 'text', required),
    index('sessions', 'user_id'),

    table('mailed_secrets')
      .addColumn('user_id', 'text', partOf('users'))
      .addColumn('purpose', 'text', required)
      .addColumn('secret_hash', 'text', required)
      .addColumn('email', 'text', required)
      .addColumn('expires_at', 'text', required)
      .addPrimaryKeyConstraint('mailed_secrets_key', ['user_id', 'purpose']),

    table('admissions')
      .addColumn('secret_hash', 'text', key)
      .addColumn('kind', 'text', required)
      .addColumn('expires_at', 'text', required),

    table('attempts')
      .addColumn('key', 'text', key)
      .addColumn('count', 'integer', required)
      .addColumn('expires_at', 'text', required),

    table('properties')
      .addColumn('id', 'text', key)
      .addColumn('owner_id', 'text', partOf('users'))
      .addColumn('name', 'text', required)
      .addColumn('property_type', 'text', required)
      .addColumn('location', 'text', required)
      .addColumn('language', 'text', required)
      .addColumn('country', 'text')
      .addColumn('time_zone', 'text')
      .addColumn('contact_name', 'text', blank)
      .addColumn('contact_phone', 'text', blank)
      .addColumn('contact_public', 'integer', zero)
      .addColumn('faq_version', 'integer', zero)
      .addColumn('created_at', 'text', required),
    index('properties', 'owner_id'),

    table('managers')
      .addColumn('property_id', 'text', partOf('properties'))
      .addColumn('user_id', 'text', partOf('users'))
      .addColumn('created_at', 'text', required)
      .addPrimaryKeyConstraint('managers_key', ['property_id', 'user_id']),
    index('managers', 'user_id'),

    table('invitations')
      .addColumn('id', 'text', key)
      .addColumn('inviter_id', 'text', partOf('users'))
      .addColumn('invitee_id', 'text', partOf('users'))
      .addColumn('expires_at', 'text', required),
    index('invitations', 'inviter_id'),
    index('invitations', 'invitee_id'),

    table('invitation_properties')
      .addColumn('invitation_id', 'text', partOf('invitations'))
      .addColumn('property_id', 'text', partOf('properties'))
      .addPrimaryKeyConstraint('invitation_properties_key', ['invitation_id', 'property_id']),

    table('faqs')
      .addColumn('id', 'text', key)
      .addColumn('owner_id', 'text', partOf('users'))
      .addColumn('question', 'text', required)
      .addColumn('answer', 'text', required)
      .addColumn('visibility', 'text', required)
      .addColumn('updated_at', 'text', required),
    index('faqs', 'owner_id'),

    table('property_faqs')
      .addColumn('property_id', 'text', partOf('properties'))
      .addColumn('faq_id', 'text', partOf('faqs'))
      .addColumn('position', 'integer', required)
      .addPrimaryKeyConstraint('property_faqs_key', ['property_id', 'faq_id']),
    index('property_faqs', 'faq_id'),

    table('access_codes')
      .addColumn('id', 'text', key)
      .addColumn('property_id', 'text', partOf('properties'))
      .addColumn('type', 'text', required)
      .addColumn('short_id', 'text', unique)
      .addColumn('label', 'text', required)
      .addColumn('origins', 'text', required)
      .addColumn('created_at', 'text', required)
      .addColumn('expires_at', 'text'),
    index('access_codes', 'property_id'),

    table('guests')
      .addColumn('id', 'text', key)
      .addColumn('token_hash', 'text', unique)
      .addColumn('property_id', 'text', partOf('properties'))
      .addColumn('access_code_id', 'text', (column) =>
        column.references('access_codes.id').onDelete('set null'),
      )
      .addColumn('created_at', 'text', required),
    index('guests', 'property_id'),
    index('guests', 'access_code_id'),

    table('threads')
      .addColumn('id', 'text', key)
      .addColumn('property_id', 'text', partOf('properties'))
      .addColumn('guest_id', 'text', optionalPartOf('guests'))
      .addColumn('user_id', 'text', optionalPartOf('users'))
      .addColumn('preview_as', 'text')
      .addColumn('message_count', 'integer', zero)
      .addColumn('created_at', 'text', required)
      .addColumn('last_message_at', 'text'),
    index('threads', 'guest_id').unique(),
    index('threads', 'user_id', 'property_id', 'preview_as').unique(),
    index('threads', 'property_id', 'last_message_at'),

    table('messages')
      .addColumn('id', 'text', key)
      .addColumn('thread_id', 'text', partOf('threads'))
      .addColumn('position', 'integer', required)
      .addColumn('author', 'text', required)
      .addColumn('content', 'text', required)
      .addColumn('language', 'text', required)
      .addColumn('reply_to', 'text')
      .addColumn('client_message_id', 'text')
      .addColumn('outcome', 'text')
      .addColumn('sources', 'text')
      .addColumn('visibility', 'text', required)
      .addColumn('preview', 'integer', required)
      .addColumn('created_at', 'text', required),
    index('messages', 'thread_id', 'position').unique(),
    index('messages', 'thread_id', 'client_message_id').unique(),

    table('host_questions')
      .addColumn('message_id', 'text', (column) => partOf('messages')(column).primaryKey())
      .addColumn('property_id', 'text', partOf('properties'))
      .addColumn('reason', 'text', required)
      .addColumn('created_at', 'text', required)
      .addColumn('resolved_at', 'text'),
    index('host_questions', 'property_id', 'created_at'),

    table('vectors')
      .addColumn('model', 'text', required)
      .addColumn('text_hash', 'text', required)
      .addColumn('data', bytes, required)
      .addColumn('created_at', 'text', required)
      .addPrimaryKeyConstraint('vectors_key', ['model', 'text_hash']),
  ];
  for (const step of steps) await step.execute();
}

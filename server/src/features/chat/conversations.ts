import type { Language } from '@porchlight/shared/i18n/languages';
import { DEFAULT_VISIBILITY, type Visibility } from '@porchlight/shared/rules/visibility';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import { ApiError, notFound } from '../../http/api-error.ts';
import type { Caller, GuestCaller } from '../../http/caller.ts';
import { factsOf } from '../essentials/facts.ts';
import { isPaused } from '../inbox/thread-state.ts';
import type { Audience } from '../knowledge/audience.ts';
import { managedProperty } from '../properties/permissions.ts';

/** A thread, as the one caller who may use it sees it. */
export interface Conversation extends Audience {
  threadId: string;
  property: Row<'properties'>;
  stay: GuestCaller['stay'];
  /** A host trying the assistant out. Previews reach no inbox and no figure. */
  preview: boolean;
  guestId: string | null;
  /** The one that the guest last wrote in. */
  language: Language;
  email: string | null;
  hasPerson: boolean;
}

/** A guest's own property, or one that the user manages. */
export async function chatProperty(
  db: Db,
  caller: Caller,
  propertyId: string | undefined,
): Promise<Row<'properties'>> {
  if (caller.kind === 'user') {
    if (!propertyId) throw new ApiError('INVALID_INPUT', 'propertyId: is required for a host');
    return managedProperty(db, caller.id, propertyId);
  }
  if (propertyId && propertyId !== caller.propertyId) throw notFound('property');
  return db
    .selectFrom('properties')
    .selectAll()
    .where('id', '=', caller.propertyId)
    .executeTakeFirstOrThrow(() => notFound('property'));
}

function view(caller: Caller, thread: Row<'threads'>, property: Row<'properties'>): Conversation {
  const { clearance, stay } =
    caller.kind === 'guest'
      ? caller
      : { clearance: thread.previewAs ?? DEFAULT_VISIBILITY, stay: undefined };
  return {
    threadId: thread.id,
    property,
    clearance,
    stay,
    doorCode:
      clearance === 'stay' ? stay?.doorCode || factsOf(property).doorCode?.value : undefined,
    preview: caller.kind === 'user',
    guestId: thread.guestId,
    language: thread.language ?? property.language,
    email: thread.email,
    hasPerson: isPaused(thread),
  };
}

/** A guest has one thread. A host has one for each property and kind of guest previewed. */
export async function resumeConversation(
  db: Db,
  caller: Caller,
  { propertyId, previewAs = DEFAULT_VISIBILITY }: { propertyId?: string; previewAs?: Visibility },
): Promise<Conversation> {
  const property = await chatProperty(db, caller, propertyId);
  const owner = caller.kind === 'guest' ? { guestId: caller.id } : { userId: caller.id, previewAs };
  const identity = { ...owner, propertyId: property.id };
  const own = db
    .selectFrom('threads')
    .selectAll()
    .where((eb) => eb.and(identity));
  const existing = await own.executeTakeFirst();
  if (existing) return view(caller, existing, property);

  const isVisitor = caller.kind === 'guest' && caller.clearance === 'public' ? 1 : 0;
  await db
    .insertInto('threads')
    .values({ ...identity, id: newId(), isVisitor, createdAt: now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const thread = await own.executeTakeFirstOrThrow();
  return view(caller, thread, property);
}

export async function findConversation(
  db: Db,
  caller: Caller,
  threadId: string,
  claimedPropertyId?: string,
): Promise<Conversation> {
  const thread = await db
    .selectFrom('threads')
    .selectAll()
    .where('id', '=', threadId)
    .where(caller.kind === 'guest' ? 'guestId' : 'userId', '=', caller.id)
    .executeTakeFirstOrThrow(() => notFound('thread'));
  if (claimedPropertyId && claimedPropertyId !== thread.propertyId) throw notFound('thread');
  return view(caller, thread, await chatProperty(db, caller, thread.propertyId));
}

import type { Language } from '@porchlight/shared/i18n/languages';
import { DEFAULT_VISIBILITY, type Visibility } from '@porchlight/shared/rules/visibility';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { notFound } from '../base/errors.ts';
import type { Addressee } from '../knowledge/entries.ts';
import type { HomeReader } from '../knowledge/gate.ts';
import { codesForChat } from '../knowledge/secrets.ts';
import { factsOf } from '../properties/properties.ts';
import { type Caller, chatProperty } from '../stays/callers.ts';
import type { Guest } from '../stays/guests.ts';
import { isPaused } from './thread-state.ts';

/** A thread, as the one caller who may use it sees it. */
export interface Conversation extends Addressee, HomeReader {
  thread: Row<'threads'>;
  caller: Caller;
  property: Row<'properties'>;
  stay: Guest['stay'];
  /** A host trying the assistant out. Previews reach no inbox and no figure. */
  preview: boolean;

  /** The one that the guest last wrote in. */
  language: Language;
  hasPerson: boolean;
}

async function view(
  db: Db,
  caller: Caller,
  thread: Row<'threads'>,
  property: Row<'properties'>,
): Promise<Conversation> {
  const { clearance, stay } =
    caller.kind === 'guest'
      ? caller
      : { clearance: thread.previewAs ?? DEFAULT_VISIBILITY, stay: undefined };
  return {
    ...(await codesForChat(db, property)),
    thread,
    caller,
    property,
    clearance,
    stay,
    doorCode:
      clearance === 'stay' ? stay?.doorCode || factsOf(property).doorCode?.value : undefined,
    preview: caller.kind === 'user',

    language: thread.language ?? property.language,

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
  if (existing) return view(db, caller, existing, property);

  const isVisitor = caller.kind === 'guest' && caller.grant.role === 'visitor' ? 1 : 0;
  await db
    .insertInto('threads')
    .values({ ...identity, id: newId(), isVisitor, createdAt: now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const thread = await own.executeTakeFirstOrThrow();
  return view(db, caller, thread, property);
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
  return view(db, caller, thread, await chatProperty(db, caller, thread.propertyId));
}

/** Replies from then on are mailed to this address. */
export async function setGuestEmail(tx: Tx, { thread }: Conversation, email: string | null) {
  await tx
    .updateTable('threads')
    .set((eb) => ({ email, mailedPosition: eb.ref('messageCount') }))
    .where('id', '=', thread.id)
    .execute();
  tx.record({ type: 'thread.updated', thread });
}

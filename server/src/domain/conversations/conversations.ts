import type { Language } from '@porchlight/shared/i18n/languages';
import { DEFAULT_VISIBILITY, type Visibility } from '@porchlight/shared/rules/visibility';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { toFlag } from '../../db/tables/column-types.ts';
import { now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { notFound } from '../base/errors.ts';
import type { Addressee } from '../knowledge/entries.ts';
import type { HomeReader } from '../knowledge/gate.ts';
import { codesForChat } from '../knowledge/secrets.ts';
import { StayTimes } from '../knowledge/stay-times.ts';
import { factsOf } from '../properties/properties.ts';
import { type Caller, chatProperty } from '../stays/callers.ts';
import { type Guest, idsOfStay, makeParty } from '../stays/guests.ts';
import { isPaused } from './thread-state.ts';

/** A thread, as one caller sees it. */
export interface Conversation extends Addressee, HomeReader {
  /** The one that is written to. */
  thread: Row<'threads'>;
  /** Those that are read as one: with a stay's, what this phone wrote before it joined. */
  threads: Row<'threads'>[];
  /** Those whose requests are this caller's. */
  guestIds: string[];
  caller: Caller;
  property: Row<'properties'>;
  stay: Guest['stay'];
  booking: Guest['booking'];
  /** A host trying the assistant out. Previews reach no inbox and no figure. */
  preview: boolean;
  /** The one that the guest last wrote in. */
  language: Language;
  /** The one that their screen is in, where the call says. */
  shownLanguage?: Language;
  hasPerson: boolean;
}

/** The threads that a caller may use, and the guests that own them. */
async function threadsOpenTo(db: Db, caller: Caller) {
  const parties =
    caller.kind === 'guest' && caller.booking ? await idsOfStay(db, caller.booking) : [];
  const guestIds = caller.kind === 'guest' ? [caller.id, ...parties] : [];
  const all = db.selectFrom('threads').selectAll();
  const threads =
    caller.kind === 'guest'
      ? all.where('guestId', 'in', guestIds)
      : all.where('userId', '=', caller.id);
  return { guestIds, threads };
}

async function view(
  db: Db,
  caller: Caller,
  thread: Row<'threads'>,
  property: Row<'properties'>,
  { guestIds, threads }: Awaited<ReturnType<typeof threadsOpenTo>>,
): Promise<Conversation> {
  const guest = caller.kind === 'guest' ? caller : undefined;
  const { stay, booking } = guest ?? {};
  const isShared = guest !== undefined && thread.guestId !== guest.id;
  const own = guest?.clearance ?? thread.previewAs ?? DEFAULT_VISIBILITY;
  const clearance = isShared && !stay ? 'public' : own;
  const others = isShared
    ? await threads.where('id', '!=', thread.id).where('messageCount', '>', 0).execute()
    : [];
  return {
    ...(await codesForChat(db, property)),
    thread,
    threads: [thread, ...others],
    guestIds,
    caller,
    property,
    clearance,
    stay,
    booking,
    stayTimes: booking && new StayTimes(booking, property, { clearance, stay }),
    doorCode:
      clearance === 'stay' ? stay?.doorCode || factsOf(property).doorCode?.value : undefined,
    preview: caller.kind === 'user',
    language: thread.language ?? booking?.language ?? property.language,
    hasPerson: isPaused(thread),
  };
}

type Identity = Pick<Row<'threads'>, 'propertyId'> &
  ({ guestId: string } | { userId: string; previewAs: Visibility });

/** `prepare` runs only if the thread has to be made. */
async function findOrMakeThread(
  db: Db,
  identity: Identity,
  isVisitor: boolean,
  prepare?: () => Promise<unknown>,
) {
  const own = db
    .selectFrom('threads')
    .selectAll()
    .where((eb) => eb.and(identity));
  const existing = await own.executeTakeFirst();
  if (existing) return existing;
  await prepare?.();
  await db
    .insertInto('threads')
    .values({ ...identity, id: newId(), isVisitor: toFlag(isVisitor), createdAt: now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return own.executeTakeFirstOrThrow();
}

/** The one that all of a stay's phones share. */
export const threadOfStay = (db: Db, stay: Row<'stays'>): Promise<Row<'threads'>> =>
  findOrMakeThread(db, { guestId: stay.id, propertyId: stay.propertyId }, false, () =>
    makeParty(db, stay),
  );

/** A guest has their stay's thread, or else their own. A host has one for each property and kind of guest previewed. */
export async function resumeConversation(
  db: Db,
  caller: Caller,
  { propertyId, previewAs = DEFAULT_VISIBILITY }: { propertyId?: string; previewAs?: Visibility },
): Promise<Conversation> {
  const property = await chatProperty(db, caller, propertyId);
  const guest = caller.kind === 'guest' ? caller : undefined;
  const owner = guest ? { guestId: guest.id } : { userId: caller.id, previewAs };
  const thread = await (guest?.booking
    ? threadOfStay(db, guest.booking)
    : findOrMakeThread(db, { ...owner, propertyId: property.id }, guest?.codeType === 'embed'));
  return view(db, caller, thread, property, await threadsOpenTo(db, caller));
}

export async function findConversation(
  db: Db,
  caller: Caller,
  threadId: string,
  claimedPropertyId?: string,
): Promise<Conversation> {
  const open = await threadsOpenTo(db, caller);
  const thread = await open.threads
    .where('id', '=', threadId)
    .executeTakeFirstOrThrow(() => notFound('thread'));
  if (claimedPropertyId && claimedPropertyId !== thread.propertyId) throw notFound('thread');
  return view(db, caller, thread, await chatProperty(db, caller, thread.propertyId), open);
}

export async function mayUseThread(db: Db, caller: Caller, threadId: string): Promise<boolean> {
  const { threads } = await threadsOpenTo(db, caller);
  return Boolean(await threads.where('id', '=', threadId).executeTakeFirst());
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

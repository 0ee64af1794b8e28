import type { Analysis } from '../../assistant/analysis.ts';
import { detectLanguage } from '../../assistant/language.ts';
import { tokenize } from '../../assistant/text/tokens.ts';
import { fromJson } from '../../db/json.ts';
import type { Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import { nameOf } from '../accounts/present-user.ts';
import type { Tx } from '../base/changes.ts';
import { notFound } from '../base/errors.ts';
import { mayBeSecret } from '../knowledge/gate.ts';
import { codesOf } from '../knowledge/secrets.ts';
import { findGuest } from '../stays/guests.ts';
import { noteQuestion } from './open-questions.ts';
import { markRead, skipInReading } from './progress.ts';
import { addSearchText } from './search-text.ts';
import { signatureOf } from './signature.ts';
import {
  changeState,
  endWaitIfDone,
  escalate,
  escalationOf,
  noteTrouble,
  resumeWait,
} from './thread-state.ts';

type Thread = Row<'threads'>;
type Message = Row<'messages'>;

/** Where a message came from, which decides what it does to its thread's wait for a person. */
type Origin =
  // With an `alert`, the guest's message is put before a person. It is a gap if an FAQ could answer it.
  | { via: 'chat'; alert?: Message['alert']; isGap?: boolean; isTrouble?: boolean }
  | { via: 'request' }
  // Its writer had read up to the position `seen`. A final one is not translated afterwards.
  | { via: 'inbox'; seen?: number; isFinal?: boolean }
  // The host answered these messages, or decided a request, without opening the thread.
  | { via: 'learning'; answered: string[] }
  | { via: 'decision' }
  // The host took a decision back.
  | { via: 'reopening' }
  // It puts no conversation into the inbox or the figures, and leaves nothing to read there.
  | { via: 'timer' };

/** The columns that follow from the thread. */
type Placement = 'id' | 'threadId' | 'propertyId' | 'position' | 'preview' | 'createdAt';
type Details = Partial<Omit<Message, Placement | 'author' | 'sender' | 'content'>>;

export interface Post extends Details {
  author: Message['author'];
  /** The person who wrote or decided it. */
  sender?: Row<'users'>;
  /** A guest's text comes analysed, and is not read again. */
  text: string | Analysis;
  origin: Origin;
}

/**
 * The one way to add to a conversation. The thread's state follows here, from the origin. Alerts,
 * mail, translations and signals follow from the changes that it records.
 */
export async function postMessage(
  tx: Tx,
  threadId: string,
  { text, sender, origin, ...details }: Post,
): Promise<Message> {
  const content = typeof text === 'string' ? text : text.text;
  const tokens = () => (typeof text === 'string' ? tokenize(text) : text);
  const detected = details.language ?? detectLanguage(tokens(), sender?.language ?? 'en');
  const language = detected ?? 'en';
  const isOtherLanguage = details.isOtherLanguage ?? (detected ? 0 : 1);
  const asked = origin.via === 'request' ? { language } : {};
  const createdAt = now();
  const spoken = details.author === 'guest' ? { language, isOtherLanguage } : asked;
  const thread = await extend(
    tx,
    threadId,
    origin.via === 'timer' ? undefined : { ...spoken, lastMessageAt: createdAt },
  );
  const draft = { visibility: 'public' as const, ...details, content, language, isOtherLanguage };

  const message = await tx
    .insertInto('messages')
    .values({
      ...draft,
      ...(draft.author === 'host' && (await asHostReply(tx, thread, draft))),
      id: newId(),
      threadId,
      position: thread.messageCount,
      sender: sender && nameOf(sender),
      signature: sender && (await signatureOf(tx, sender, thread)),
      propertyId: thread.guestId ? thread.propertyId : null,
      preview: thread.guestId ? 0 : 1,
      createdAt,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  if (!message.replyTo) await addSearchText(tx, threadId, tokens().folded);
  tx.record({
    type: 'message.posted',
    thread,
    message,
    isFinal: 'isFinal' in origin && origin.isFinal,
  });
  // A preview waits for nobody.
  if (thread.guestId) await updateWait(tx, thread, message, origin);
  if (sender && origin.via === 'inbox') {
    const { seen = message.position } = origin;
    await markRead(tx, sender.id, threadId, seen < message.position - 1 ? seen : message.position);
  }
  return message;
}

/** Holds a thread's row for the rest of the transaction, by an update that changes nothing. */
export async function lockThread(tx: Tx, id: string): Promise<void> {
  await tx
    .updateTable('threads')
    .set((eb) => ({ priority: eb.ref('priority') }))
    .where('id', '=', id)
    .execute();
}

/** Makes room at the thread's end. Its row stays locked for the rest of the transaction. */
function extend(
  tx: Tx,
  threadId: string,
  spoken?: Partial<Pick<Thread, 'language' | 'isOtherLanguage'>> & { lastMessageAt: string },
): Promise<Thread> {
  return tx
    .updateTable('threads')
    .set((eb) => ({
      messageCount: eb('messageCount', '+', 1),
      ...spoken,
      startedAt:
        spoken &&
        eb
          .case()
          .when('guestId', 'is not', null)
          .then(eb.fn.coalesce('startedAt', eb.val(spoken.lastMessageAt)))
          .end(),
    }))
    .where('id', '=', threadId)
    .returningAll()
    .executeTakeFirstOrThrow(() => notFound('thread'));
}

/** A secret that a person tells during a stay closes with that stay, however they came to send it. */
async function asHostReply(
  tx: Tx,
  { guestId, propertyId, waitingSince }: Thread,
  { content, visibility, translation = null }: Pick<Message, 'content' | 'visibility'> & Details,
): Promise<Details> {
  const waitedSeconds = waitingSince
    ? Math.round((Date.now() - Date.parse(waitingSince)) / 1000)
    : null;
  const said = { visibility, content: `${content}\n${fromJson(translation)?.content ?? ''}` };
  const guest = mayBeSecret(said, await codesOf(tx, propertyId))
    ? await findGuest(tx, guestId)
    : null;
  if (guest?.clearance !== 'stay') return { waitedSeconds };
  return { waitedSeconds, visibility: 'stay', stayId: guest.stay?.id };
}

async function updateWait(tx: Tx, thread: Thread, message: Message, origin: Origin): Promise<void> {
  switch (origin.via) {
    case 'chat': {
      const { alert, isGap, isTrouble } = origin;
      if (!alert) return;
      if (isTrouble) await noteTrouble(tx, thread.id);
      const reason = alert === 'routine' && isGap ? 'unknown' : 'host';
      await noteQuestion(tx, thread.propertyId, message.id, alert === 'emergency' ? alert : reason);
      return escalate(tx, thread, message, escalationOf(alert));
    }
    case 'request':
      return escalate(tx, thread, message, 'request');
    case 'inbox':
      return changeState(tx, thread.id, 'reply', origin.seen);
    case 'learning':
      return endWaitIfDone(tx, thread, origin.answered);
    case 'decision':
      return endWaitIfDone(tx, thread);
    case 'reopening':
      return resumeWait(tx, thread.id);
    case 'timer':
      return skipInReading(tx, message);
  }
}

/** Changes a message that is posted already, as when it has been reworded or translated. */
export async function amendMessage(
  tx: Tx,
  thread: Pick<Thread, 'id' | 'propertyId'>,
  id: string,
  changes: Details & { content?: string },
): Promise<void> {
  await tx.updateTable('messages').set(changes).where('id', '=', id).execute();
  tx.record({ type: 'thread.updated', thread });
}

/** Changes what the reply to a guest's message, or the note of their request, says of the alert. */
export async function correctHandover(tx: Tx, message: Message, handover: string): Promise<void> {
  await tx
    .updateTable('messages')
    .set({ handover })
    .where('threadId', '=', message.threadId)
    .where(message.requestId ? 'id' : 'replyTo', '=', message.id)
    .execute();
}

import { mayBeDoorCode } from '@porchlight/shared/rules/door-code';
import type { Visibility } from '@porchlight/shared/rules/visibility';
import { detectLanguage } from '../../assistant/language.ts';
import type { Db, Row } from '../../db/schema.ts';
import { appendMessages } from '../chat/append-messages.ts';
import type { Context } from '../context.ts';
import { findGuest } from '../guests/guests.ts';
import { queueGuestMail } from './mail-guest.ts';
import { queueTranslation } from './translate-message.ts';

interface HostMessage {
  content: string;
  visibility: Visibility;
  stayId?: string;
  clientMessageId?: string;
}

/** A door code that a person types during a stay closes with that stay, like any other. */
export async function reachOf(
  db: Db,
  { guestId }: Row<'threads'>,
  content: string,
): Promise<Pick<HostMessage, 'visibility' | 'stayId'>> {
  const guest = mayBeDoorCode(content) && (await findGuest(db, 'guests.id', guestId ?? ''));
  return guest && guest.clearance === 'stay'
    ? { visibility: 'stay', stayId: guest.stay?.id }
    : { visibility: 'public' };
}

/** Stores a person's words, and returns the thread. Signal the thread after the commit. */
export async function storeHostReply(
  { llm }: Context,
  tx: Db,
  user: Row<'users'>,
  threadId: string,
  said: HostMessage,
): Promise<Row<'threads'>> {
  const sender = user.fullName || user.username;
  const language = detectLanguage(said.content, user.language);
  const { thread, messages } = await appendMessages(tx, threadId, [
    { ...said, author: 'host', sender, language },
  ]);
  const [message] = messages;
  if (thread.waitingSince) {
    const waitedSeconds = Math.round((Date.now() - Date.parse(thread.waitingSince)) / 1000);
    await tx.updateTable('messages').set({ waitedSeconds }).where('id', '=', message.id).execute();
  }

  await queueGuestMail(tx, thread);
  if (llm && thread.language) await queueTranslation(tx, message, thread.language);
  return thread;
}

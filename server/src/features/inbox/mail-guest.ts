import { serverText } from '@porchlight/shared/i18n/server-texts';
import type { Db, Row } from '../../db/schema.ts';
import { presentToGuest } from '../chat/present-message.ts';
import type { Context } from '../context.ts';
import { enqueue, type Payloads } from '../jobs/queue.ts';

/** A host who writes three lines in a row sends one mail. */
const GATHER_MS = 30_000;

export async function queueGuestMail(
  tx: Db,
  { id, email, mailedPosition }: Row<'threads'>,
): Promise<void> {
  const once = { id: `mail-guest ${id} ${mailedPosition}`, delayMs: GATHER_MS };
  if (email) await enqueue(tx, 'mail-guest', { threadId: id }, once);
}

/** Mails what people have written or decided since the last mail. */
export async function mailGuest(
  { db, mailer, settings }: Context,
  { threadId }: Payloads['mail-guest'],
): Promise<void> {
  const thread = await db
    .selectFrom('threads')
    .innerJoin('properties', 'properties.id', 'threads.propertyId')
    .innerJoin('guests', 'guests.id', 'threads.guestId')
    .leftJoin('accessCodes', 'accessCodes.id', 'guests.accessCodeId')
    .select(['email', 'threads.language', 'mailedPosition', 'isVisitor', 'name', 'shortId'])
    .where('threads.id', '=', threadId)
    .executeTakeFirst();
  if (!thread?.email) return;
  const news = await db
    .selectFrom('messages')
    .selectAll()
    .where('threadId', '=', threadId)
    .where('position', '>', thread.mailedPosition)
    .where('sender', 'is not', null)
    .orderBy('position')
    .execute();
  const last = news.at(-1);
  if (!last) return;

  const language = thread.language ?? last.language;
  const property = thread.name;
  const paragraphs = news.map((message) =>
    // A mail outlives the stay, and could not be taken back.
    message.visibility === 'stay'
      ? serverText(language, 'guestMail.inChat')
      : presentToGuest(message).content,
  );
  if (!thread.isVisitor && thread.shortId) {
    const link = `${settings.publicUrl}/guest-chat/${thread.shortId}`;
    paragraphs.push(serverText(language, 'guestMail.link', { link }));
  }
  await mailer.send({
    to: thread.email,
    subject: serverText(language, 'guestMail.subject', { property }),
    text: [...paragraphs, serverText(language, 'guestMail.why', { property })].join('\n\n'),
  });
  const mailed = await db
    .updateTable('threads')
    .set({ mailedPosition: last.position })
    .where('id', '=', threadId)
    .returningAll()
    .executeTakeFirst();
  // A reply written while this mail was on its way found this job queued, and queued none.
  if (mailed && mailed.messageCount > last.position) await queueGuestMail(db, mailed);
}

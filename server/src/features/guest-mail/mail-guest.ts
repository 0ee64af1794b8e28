import { serverText } from '@porchlight/shared/i18n/server-texts';
import type { Db, Row } from '../../db/schema.ts';
import type { Listener } from '../../domain/base/changes.ts';
import { enqueue, type Payloads } from '../../domain/base/job-queue.ts';
import { messagesOf } from '../../domain/conversations/history.ts';
import { presentToGuest } from '../../domain/conversations/present-message.ts';
import { markMailed } from '../../domain/conversations/progress.ts';
import { type HomeReader, release } from '../../domain/knowledge/gate.ts';
import { codesOf } from '../../domain/knowledge/secrets.ts';
import { findProperty } from '../../domain/properties/properties.ts';
import { guestUrl } from '../../domain/stays/access-codes.ts';
import type { Uses } from '../services.ts';

/** A host who writes three lines in a row sends one mail. */
const GATHER_MS = 30_000;

async function queueMail(
  db: Db,
  { id, propertyId, email, mailedPosition }: Row<'threads'>,
): Promise<void> {
  if (!email) return;
  const place = {
    id: `mail-guest ${id} ${mailedPosition}`,
    userId: (await findProperty(db, propertyId)).ownerId,
  };
  await enqueue(db, 'mail-guest', { threadId: id }, { ...place, delayMs: GATHER_MS });
}

export const queueGuestMail: Listener<'message.posted'> = async (tx, { thread, message }) => {
  if (message.sender) await queueMail(tx, thread);
};

/** Mails what people have written or decided since the last mail. */
export async function mailGuest(
  { db, mailer, publicUrl }: Uses<'db' | 'mailer' | 'publicUrl'>,
  { threadId }: Payloads['mail-guest'],
): Promise<void> {
  const thread = await db
    .selectFrom('threads')
    .innerJoin('properties', 'properties.id', 'threads.propertyId')
    .innerJoin('guests', 'guests.id', 'threads.guestId')
    .leftJoin('accessCodes', 'accessCodes.id', 'guests.accessCodeId')
    .select(['email', 'threads.language', 'mailedPosition', 'isVisitor', 'name', 'shortId'])
    .select('threads.propertyId')
    .where('threads.id', '=', threadId)
    .executeTakeFirst();
  if (!thread?.email) return;
  const news = await messagesOf(db, threadId)
    .where('position', '>', thread.mailedPosition)
    .where('sender', 'is not', null)
    .orderBy('position')
    .execute();
  const last = news.at(-1);
  if (!last) return;

  const language = thread.language ?? last.language;
  const property = thread.name;
  const reader: HomeReader = {
    clearance: thread.isVisitor ? 'public' : 'guest',
    codes: await codesOf(db, thread.propertyId),
  };
  const paragraphs = news.flatMap((sent) => {
    const { content, original } = presentToGuest(sent);
    const marked =
      original &&
      `${content}\n\n${serverText(language, 'guestMail.original', { text: original.content })}`;
    return release({ ...sent, content: marked ?? content }, reader, 'mail') ?? [];
  });
  if (paragraphs.length < news.length) paragraphs.push(serverText(language, 'guestMail.inChat'));
  if (!thread.isVisitor && thread.shortId) {
    const link = guestUrl(publicUrl, thread.shortId);
    paragraphs.push(serverText(language, 'guestMail.link', { link }));
  }
  await mailer.send({
    id: last.id,
    to: thread.email,
    subject: serverText(language, 'guestMail.subject', { property }),
    text: [...paragraphs, serverText(language, 'guestMail.why', { property })].join('\n\n'),
  });
  const mailed = await markMailed(db, threadId, last.position);
  // A reply written while this mail was on its way found this job queued, and queued none.
  if (mailed && mailed.messageCount > last.position) await queueMail(db, mailed);
}

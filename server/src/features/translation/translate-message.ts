import type { Parsed, Reply } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { detectLanguage } from '../../assistant/language.ts';
import { tokenize } from '../../assistant/text/tokens.ts';
import { fromJson, toJson } from '../../db/json.ts';
import type { Row } from '../../db/schema.ts';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import type { Listener, Tx } from '../../domain/base/changes.ts';
import { AppError, notFound } from '../../domain/base/errors.ts';
import { enqueue, type Payloads } from '../../domain/base/job-queue.ts';
import { messagesOf, pageOf } from '../../domain/conversations/history.ts';
import { amendMessage } from '../../domain/conversations/post-message.ts';
import { presentToHost } from '../../domain/conversations/present-message.ts';
import { propertyIdsFor } from '../../domain/properties/permissions.ts';
import { findProperty } from '../../domain/properties/properties.ts';
import { findGuest } from '../../domain/stays/guests.ts';
import type { Uses } from '../services.ts';
import { type Engines, translateNow } from './translate-now.ts';

type Message = Row<'messages'>;
type Said = Pick<Message, 'content' | 'visibility'> & {
  from: Language | undefined;
  isReply: boolean;
};
type Thread = Pick<Row<'threads'>, 'id' | 'propertyId'>;

const writtenIn = ({ language, isOtherLanguage }: Message) =>
  isOtherLanguage ? undefined : language;

async function queueTranslation(
  tx: Tx,
  message: Message,
  language: Language | null,
): Promise<void> {
  if (!language || language === writtenIn(message) || !message.propertyId) return;
  const { ownerId: userId } = await findProperty(tx, message.propertyId);
  await enqueue(tx, 'translate', { messageId: message.id, language }, { userId });
}

export const translateForGuest: Listener<'message.posted'> = async (
  tx,
  { thread, message, isFinal },
) => {
  // Where both write in a language that is none of ours, it is most likely the same one.
  const isTheirs = thread.isOtherLanguage && message.isOtherLanguage;
  if (message.author === 'host' && !isFinal && !isTheirs)
    await queueTranslation(tx, message, thread.language);
  if (message.author !== 'timer') return;
  const language = (await findGuest(tx, thread.guestId))?.booking?.language ?? thread.language;
  if (language && !fromJson(message.attachments)?.wordings?.[language])
    await queueTranslation(tx, message, language);
};

/** Of a guest's messages, only those that a person has to read. */
export const translateForTeam: Listener<'thread.escalated'> = async (tx, { thread, message }) => {
  if (message.author !== 'guest') return;
  await queueTranslation(tx, message, (await findProperty(tx, thread.propertyId)).language);
};

async function translateSaid(
  services: Engines,
  thread: Thread,
  { content, isReply, ...said }: Said,
  into: Language,
): Promise<string> {
  const property = await findProperty(services.db, thread.propertyId);
  const questions = messagesOf(services.db, thread.id).where('author', '=', 'guest');
  const [last] = isReply ? (await pageOf(questions, 1)).rows : [];
  // "The code does not work" asks for none.
  const asked = last?.content.includes('?') ? last.content : undefined;
  return (
    await translateNow(services, {
      ...said,
      asked,
      property,
      threadId: thread.id,
      parts: [content],
      into,
    })
  ).join();
}

/** The reader has the original already, so a failure is not tried again. */
export async function translateMessage(
  services: Engines & Uses<'write'>,
  { messageId, language }: Payloads['translate'],
): Promise<void> {
  const message = await services.db
    .selectFrom('messages')
    .selectAll()
    .where('id', '=', messageId)
    .executeTakeFirst();
  if (!message?.propertyId) return;
  const thread = { id: message.threadId, propertyId: message.propertyId };
  const { visibility } = message;
  try {
    const content = await translateSaid(
      services,
      thread,
      {
        content: message.content,
        visibility,
        from: writtenIn(message),
        isReply: message.author !== 'guest',
      },
      language,
    );
    const translation = toJson({ content, language });
    if (content !== message.content)
      await services.write((tx) => amendMessage(tx, thread, messageId, { translation }));
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
  }
}

/** A draft as its guest would read it, or a message of the thread as the caller would. */
export async function previewTranslation(
  services: Engines,
  caller: SignedInUser,
  threadId: string,
  body: Parsed<'POST /api/inbox/:id/translate', 'body'>,
): Promise<Reply<'POST /api/inbox/:id/translate'>> {
  const { db } = services;
  const thread = await db
    .selectFrom('threads')
    .selectAll()
    .where('id', '=', threadId)
    .where('guestId', 'is not', null)
    .where('propertyId', 'in', propertyIdsFor(db, caller, 'inbox:write'))
    .executeTakeFirstOrThrow(() => notFound('conversation'));

  async function into(language: Language, said: Said, isNeeded = said.from !== language) {
    return {
      language,
      isNeeded,
      content: isNeeded ? await translateSaid(services, thread, said, language) : said.content,
    };
  }
  if ('message' in body) {
    const from = detectLanguage(tokenize(body.message), caller.user.language);
    const language = thread.language ?? 'en';
    const isTheirs = from === language || (!from && thread.isOtherLanguage === 1);
    return into(
      language,
      { content: body.message, visibility: 'guest', from, isReply: true },
      !isTheirs,
    );
  }
  const row = await messagesOf(db, thread.id)
    .where('id', '=', body.messageId)
    .executeTakeFirstOrThrow(() => notFound('message'));
  const { content } = presentToHost({ ...row, translation: null });
  return into(body.language, {
    content,
    visibility: row.visibility,
    from: writtenIn(row),
    isReply: row.author !== 'guest',
  });
}

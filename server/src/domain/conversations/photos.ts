import type { Language } from '@porchlight/shared/i18n/languages';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { toJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { DAY } from '../../db/time.ts';
import { countAttempt } from '../base/attempts.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, notFound } from '../base/errors.ts';
import { can } from '../properties/permissions.ts';
import type { Caller } from '../stays/callers.ts';
import { type Conversation, mayUseThread } from './conversations.ts';
import { lockThread, postMessage } from './post-message.ts';

/** Not a website's visitor, who could be anybody. A guest who has left may show what they lost. */
export const maySendPhotos = ({ clearance, booking, preview }: Conversation): boolean =>
  !preview && (clearance !== 'public' || booking !== undefined);

const photos = (db: Db) =>
  db.selectFrom('messagePhotos').innerJoin('messages', 'messages.id', 'messagePhotos.messageId');

/** Whoever has a code can be a new guest as often as they like, so the property has a cap too. */
async function assertRoom(tx: Tx, { thread, property }: Conversation): Promise<void> {
  await lockThread(tx, thread.id);
  const sent = await photos(tx).select('messageId').where('threadId', '=', thread.id).execute();
  if (sent.length >= LIMITS.photosPerThread)
    throw new AppError('TOO_MANY', `A conversation holds ${LIMITS.photosPerThread} photos.`);
  const { count } = await countAttempt(tx, { key: `guest-photos ${property.id}`, windowMs: DAY });
  if (count > LIMITS.guestPhotosPerDay)
    throw new AppError('TOO_MANY', `A property takes ${LIMITS.guestPhotosPerDay} photos a day.`);
}

/** The assistant cannot see a photo, so each goes to a person. Returns the photo's id. */
export async function postPhoto(
  tx: Tx,
  conversation: Conversation,
  image: Uint8Array,
  language: Language,
): Promise<string> {
  await assertRoom(tx, conversation);
  const { thread } = conversation;
  const id = newId();
  const message = await postMessage(tx, thread.id, {
    author: 'guest',
    text: serverText(language, 'photo.label'),
    language,
    isOtherLanguage: thread.isOtherLanguage,
    attachments: toJson({ guestPhotoId: id }),
    origin: { via: 'chat', alert: 'routine' },
  });
  await tx.insertInto('messagePhotos').values({ id, messageId: message.id, image }).execute();
  await postMessage(tx, thread.id, {
    author: 'system',
    text: serverText(language, 'reply.passedOn'),
    language,
    replyTo: message.id,
    outcome: 'host',
    alert: 'routine',
    origin: { via: 'chat' },
  });
  return id;
}

/** A photo is as private as its thread. Knowing its id is not enough. */
export async function readGuestPhoto(db: Db, caller: Caller, id: string): Promise<Uint8Array> {
  const { image, threadId, propertyId } = await photos(db)
    .select(['image', 'threadId', 'propertyId'])
    .where('messagePhotos.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('photo'));
  const mayRead = await (caller.kind === 'user'
    ? can(db, caller, 'inbox:read', propertyId ?? '')
    : mayUseThread(db, caller, threadId));
  if (!mayRead) throw notFound('photo');
  return image;
}

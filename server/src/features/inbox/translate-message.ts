import type { Language } from '@porchlight/shared/i18n/languages';
import { mayBeDoorCode } from '@porchlight/shared/rules/door-code';
import { translate } from '../../assistant/phrasing/phrase-reply.ts';
import type { Db, Row } from '../../db/schema.ts';
import type { Context } from '../context.ts';
import { enqueue, type Payloads } from '../jobs/queue.ts';
import { metered, withinCaps } from '../language-model/usage.ts';
import { signalThread } from '../live/signals.ts';

const mayHoldCode = ({ content, visibility }: Row<'messages'>) =>
  visibility === 'stay' || mayBeDoorCode(content);

export async function queueTranslation(
  tx: Db,
  message: Row<'messages'>,
  language: Language,
): Promise<void> {
  if (message.language === language || mayHoldCode(message)) return;
  await enqueue(tx, 'translate', { messageId: message.id, language });
}

/** The reader has the original already, so a failure is not tried again. */
export async function translateMessage(
  context: Context,
  { messageId, language }: Payloads['translate'],
): Promise<void> {
  const { db } = context;
  const message = await db
    .selectFrom('messages')
    .select(['content', 'threadId', 'propertyId'])
    .where('id', '=', messageId)
    .executeTakeFirst();
  if (!message?.propertyId) return;
  const { threadId, propertyId } = message;
  if (!(await withinCaps(context, propertyId, threadId))) return;
  const content = await metered(context, (complete) =>
    translate(complete, message.content, language),
  ).catch(() => undefined);
  if (!content) return;
  await db
    .updateTable('messages')
    .set({ translation: JSON.stringify({ content, language }) })
    .where('id', '=', messageId)
    .execute();
  await signalThread(context, { id: threadId, propertyId });
}

import type { Notice } from '@porchlight/shared/contract';
import { type Analysis, analyse } from '../../assistant/analysis.ts';
import { isAbout, subjectsOf } from '../../assistant/subject.ts';
import type { Conversation } from '../../domain/conversations/conversations.ts';
import { currentNotices } from '../../domain/knowledge/notices.ts';
import type { Uses } from '../services.ts';

/** The host's current notices on the subject of a message. */
export async function noticesAbout(
  { db }: Uses<'db'>,
  conversation: Conversation,
  message: Analysis,
): Promise<Notice[]> {
  const notices: Notice[] = [];
  for (const notice of await currentNotices(db, conversation, 'chat')) {
    const subjects = subjectsOf(await analyse(notice.text, undefined, message.model).read());
    if (isAbout(await message.read(), subjects)) notices.push(notice);
  }
  return notices;
}

import type { Message } from '@porchlight/shared/contract';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import type { Db, Row } from '../../db/schema.ts';
import { extrasFor } from '../knowledge/extras.ts';
import { mayLeave } from '../knowledge/gate.ts';
import { listNotices } from '../knowledge/notices.ts';
import { withheldAmong } from '../knowledge/withheld-entries.ts';
import type { Conversation } from './conversations.ts';
import { presentToGuest } from './present-message.ts';

const citedIn = ({ sources = [], suggestions = [] }: Message) =>
  [...sources, ...suggestions].map(({ _id }) => _id);

/**
 * Stored messages as their guest may have them now: without what the host has narrowed since, and
 * with each extra as it is on offer. Nothing is rewritten, so widening an FAQ again brings it back.
 */
export async function bringUpToDate(
  db: Db,
  reader: Conversation,
  rows: Row<'messages'>[],
): Promise<Message[]> {
  const messages = rows.map(presentToGuest);
  const withheld = await withheldAmong(db, messages.flatMap(citedIn), reader);
  const extras = messages.some(({ offer }) => offer) ? await extrasFor(db, reader) : [];
  const notices = messages.some((it) => it.notices) ? await listNotices(db, reader.property) : [];
  const closed = notices.filter((it) => !mayLeave(it, reader, 'history')).map(({ text }) => text);
  const isOpen = ({ _id }: { _id: string }) => !withheld.has(_id);

  return messages.map((message) => {
    const { id, type, timestamp, outcome, alert, sources, offer } = message;
    if (outcome !== 'suggest' && sources && !sources.every(isOpen)) {
      const { language } = reader;
      const content = serverText(language, 'reply.withdrawn');
      return { id, type, timestamp, alert, language, content };
    }
    return {
      ...message,
      sources: sources?.filter(isOpen),
      suggestions: message.suggestions?.filter(isOpen),
      notices: message.notices?.filter((text) => !closed.includes(text)),
      offer: extras.find(({ _id }) => _id === offer?._id),
    };
  });
}

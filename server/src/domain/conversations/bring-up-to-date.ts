import type { Message, Source } from '@porchlight/shared/contract';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import { needsDoorCode } from '@porchlight/shared/rules/facts';
import { STAY_ENDS } from '@porchlight/shared/rules/stay-phase';
import { fromJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { isToldIn, type Knowledge, tellDoorCode } from '../knowledge/entries.ts';
import { entriesById } from '../knowledge/entries-by-id.ts';
import { extrasFor } from '../knowledge/extras.ts';
import { mayLeave } from '../knowledge/gate.ts';
import { noticesIn } from '../knowledge/in-language.ts';
import { listNotices } from '../knowledge/notices.ts';
import type { Conversation } from './conversations.ts';
import { inLanguage, presentToGuest } from './present-message.ts';

const citedIn = ({ sources = [], suggestions = [] }: Message) =>
  [...sources, ...suggestions].map(({ _id }) => _id);

/** What has become of the answer in a reply, if anything has. */
function fateOf({ content, original }: Message, told: Knowledge[], reader: Conversation) {
  if (!told.every((entry) => mayLeave(entry, reader, 'history'))) return 'withdrawn';
  const said = original?.content ?? content;
  const changed = told.filter((entry) => !isToldIn(said, entry, reader));
  const hasOwnCode = reader.doorCode && said.includes(reader.doorCode);
  if (!hasOwnCode && changed.some(needsDoorCode)) return 'codeChanged';
  return changed.length > 0 ? 'changed' : undefined;
}

/** Whether a timed message names a day or time that its stay no longer has. */
function hasMoved(row: Row<'messages'> | undefined, { stayTimes }: Conversation): boolean {
  const { times } = (row?.author === 'timer' && fromJson(row.attachments)) || {};
  return STAY_ENDS.some(
    (end) => times?.[end] && stayTimes && times[end] !== stayTimes.stampOf(end),
  );
}

/**
 * Stored messages as their guest may have them now: without what the host has narrowed since or a
 * door code that is no longer theirs, and with each extra and notice as it is now, in the guest's language. Nothing is rewritten,
 * so undoing the host's change undoes this too.
 */
export async function bringUpToDate(
  db: Db,
  reader: Conversation,
  rows: Row<'messages'>[],
): Promise<Message[]> {
  const { property, language, shownLanguage = language, stayTimes } = reader;
  const messages = rows.map((row) => presentToGuest(inLanguage(row, shownLanguage)));
  const entries = await entriesById(db, property, messages.flatMap(citedIn));
  const extras = messages.some(({ offer }) => offer) ? await extrasFor(db, reader, language) : [];
  const notices = messages.some((it) => it.notices) ? await listNotices(db, property) : [];
  const worded = await noticesIn(db, reader, language, notices);
  const noticeNow = (said: string): { text: string; original?: string }[] => {
    const notice =
      worded[
        notices.findIndex(({ text, visibility }) => said === tellDoorCode(text, visibility, reader))
      ];
    if (!notice) return [{ text: said }];
    return mayLeave(notice, reader, 'history') ? [notice] : [];
  };
  const entriesOf = (sources: Source[] = []) =>
    sources.flatMap(({ _id }) => stayTimes?.standIn(_id) ?? entries.get(_id) ?? []);
  const isOpen = (source: Source) =>
    entriesOf([source]).every((it) => mayLeave(it, reader, 'history'));

  return messages.map((message, at) => {
    const { id, type, timestamp, outcome, alert, sources } = message;
    const fate = fateOf(message, outcome === 'suggest' ? [] : entriesOf(sources), reader);
    if (fate && fate !== 'changed')
      return {
        id,
        type,
        timestamp,
        alert,
        language,
        content: serverText(language, `reply.${fate}`),
      };
    const offer = extras.find(({ _id }) => _id === message.offer?._id);
    const shown = message.notices?.flatMap(noticeNow);
    const notes = [
      message.note,
      hasMoved(rows[at], reader) && serverText(shownLanguage, 'stay.moved'),
      fate && serverText(language, 'reply.changed'),
      message.offer && !offer && serverText(language, 'reply.offerGone'),
    ];
    return {
      ...message,
      offer,
      note: notes.filter(Boolean).join(' ') || undefined,
      sources: sources?.filter(isOpen),
      suggestions: message.suggestions?.filter(isOpen),
      notices: shown?.map(({ text }) => text),
      originalNotices: shown?.map(({ original }) => original ?? null),
    };
  });
}

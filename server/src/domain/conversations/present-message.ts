import type { Message } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { fromJson } from '../../db/json.ts';
import type { Row } from '../../db/schema.ts';

const TYPES = {
  guest: 'user',
  assistant: 'ai',
  host: 'host',
  system: 'system',
  timer: 'system',
} as const;

function present(row: Row<'messages'>, isTranslated: boolean): Message {
  const { language } = row;
  const { wordings: _others, times: _then, ...attachments } = fromJson(row.attachments) ?? {};
  // Replies that were stored with schema 8 or earlier have the numbers alone.
  const emergencyCalls =
    attachments.emergencyCalls ??
    attachments.emergencyNumbers?.map((number) => ({ number, services: [] }));
  const postscript = [attachments.postscript, row.handover].filter(Boolean).join(' ') || undefined;
  const content = postscript ? `${row.content}\n\n${postscript}` : row.content;
  const translated = isTranslated &&
    row.translation && {
      ...fromJson(row.translation),
      original: { content, language },
      isMachineTranslated: true,
    };
  return {
    id: row.id,
    type: TYPES[row.author],
    content,
    language,
    isOtherLanguage: row.isOtherLanguage === 1 || undefined,
    timestamp: row.createdAt,
    outcome: row.outcome ?? undefined,
    sources: fromJson(row.sources),
    tourData: row.tourKeywords ? `{"keywords":${row.tourKeywords}}` : undefined,
    clientMessageId: row.clientMessageId ?? undefined,
    confidence: row.preview ? (row.confidence ?? undefined) : undefined,
    note: row.note ?? undefined,
    original: fromJson(row.original),
    sender: row.sender ?? undefined,
    offer: fromJson(row.offer),
    helpful: row.helpful === null ? undefined : row.helpful === 1,
    alert: row.alert ?? undefined,
    isTimed: row.author === 'timer' || undefined,
    ...attachments,
    emergencyCalls,
    emergencyNumbers: emergencyCalls?.map(({ number }) => number),
    postscript,
    ...translated,
  };
}

/** Each side reads its own words as written, and the other's in translation where there is one. */
export const presentToGuest = (row: Row<'messages'>): Message =>
  present({ ...row, sender: row.signature ?? row.sender }, row.author !== 'guest');

/** A timed message may have been posted before the guest's language was known. */
export function inLanguage(row: Row<'messages'>, language: Language): Row<'messages'> {
  const content = fromJson(row.attachments)?.wordings?.[language];
  return content ? { ...row, content, language, translation: null } : row;
}

export const presentToHost = (row: Row<'messages'>): Message => ({
  ...present(row, row.author === 'guest'),
  translation: row.author === 'host' ? fromJson(row.translation) : undefined,
});

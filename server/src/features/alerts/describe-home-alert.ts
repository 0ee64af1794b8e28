import type { Language } from '@porchlight/shared/i18n/languages';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import type { Db, Row } from '../../db/schema.ts';
import type { AlertEvent } from '../../domain/base/job-queue.ts';
import { questionsAt } from '../../domain/stays/questions.ts';

const MAX_STAYS = 10;

async function describeQuestions(db: Db, propertyId: string, language: Language): Promise<string> {
  const days = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeZone: 'UTC' });
  const lines = (await questionsAt(db, propertyId)).slice(0, MAX_STAYS).map((it) => {
    const dates = days.formatRange(new Date(it.checkIn), new Date(it.checkOut));
    const stay = [it.guestName || it.reference, dates].filter(Boolean).join(', ');
    return serverText(language, `alert.stay.${it.isHeld ? 'held' : it.question}`, { stay });
  });
  return lines.join('\n\n');
}

/** An alert that is about a home and no conversation. Undefined once the host has settled it. */
export async function describeHomeAlert(
  db: Db,
  reason: AlertEvent['reason'],
  { id, name: property }: Row<'properties'>,
  language: Language,
): Promise<{ title: string; text: string } | undefined> {
  const title = serverText(language, `alert.${reason}`, { property });
  const text =
    reason === 'stay'
      ? await describeQuestions(db, id, language)
      : serverText(language, reason === 'secret' ? 'alert.secretText' : 'alert.pinText');
  return text ? { title, text } : undefined;
}

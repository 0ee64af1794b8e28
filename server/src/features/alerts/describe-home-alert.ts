import type { TeamLanguage } from '@porchlight/shared/i18n/languages';
import { teamText } from '@porchlight/shared/i18n/team-texts';
import type { Db, Row } from '../../db/schema.ts';
import type { AlertEvent } from '../../domain/base/job-queue.ts';
import { sayDays } from '../../domain/properties/local-time.ts';
import { questionsAt } from '../../domain/stays/questions.ts';

const MAX_STAYS = 10;

type Stay = Pick<Row<'stays'>, 'guestName' | 'reference' | 'checkIn' | 'checkOut'>;

const nameOf = (stay: Stay, language: TeamLanguage): string =>
  [stay.guestName || stay.reference, sayDays(stay, language)].filter(Boolean).join(', ');

async function describeStays(
  db: Db,
  propertyId: string,
  stayId: string | undefined,
  language: TeamLanguage,
) {
  const gone = db.selectFrom('stays').selectAll().where('status', '=', 'vanished');
  const stays = stayId
    ? (await gone.where('id', '=', stayId).execute()).map((it) => ({
        ...it,
        question: 'gone' as const,
      }))
    : await questionsAt(db, propertyId);
  const lines = stays.slice(0, MAX_STAYS).map((it) =>
    teamText(language, `alert.stay.${it.isHeld ? 'held' : it.question}`, {
      stay: nameOf(it, language),
    }),
  );
  return lines.join('\n\n');
}

async function describeLeaving(db: Db, stayId: string, language: TeamLanguage) {
  const left = db.selectFrom('stays').selectAll().where('leftAt', 'is not', null);
  const stay = await left.where('id', '=', stayId).executeTakeFirst();
  return stay && teamText(language, 'alert.leftText', { stay: nameOf(stay, language) });
}

/** An alert that is about a home and no conversation. Undefined once the host has settled it. */
export async function describeHomeAlert(
  db: Db,
  { reason, stayId }: Pick<AlertEvent, 'reason' | 'stayId'>,
  { id, name: property }: Row<'properties'>,
  language: TeamLanguage,
): Promise<{ title: string; text: string } | undefined> {
  const title = teamText(language, `alert.${reason}`, { property });
  const text =
    reason === 'stay'
      ? await describeStays(db, id, stayId, language)
      : reason === 'left'
        ? await describeLeaving(db, stayId ?? '', language)
        : teamText(language, reason === 'secret' ? 'alert.secretText' : 'alert.pinText');
  return text ? { title, text } : undefined;
}

import type { TeamLanguage } from '@porchlight/shared/i18n/languages';
import { teamText } from '@porchlight/shared/i18n/team-texts';
import type { Db } from '../../db/schema.ts';
import { findRequest } from '../../domain/conversations/list-requests.ts';
import { sayDays } from '../../domain/properties/local-time.ts';

/** Who asks for what, with their dates and notes. Empty if the request is gone. */
export async function describeRequest(db: Db, id: string, language: TeamLanguage): Promise<string> {
  const request = await findRequest(db, id);
  if (!request) return '';
  const { title, price, note, status, guest } = request;
  const sum = price?.amount.toLocaleString(language, {
    style: 'currency',
    currency: price.currency,
  });
  const cost =
    sum && price?.per === 'person' ? teamText(language, 'alert.perPerson', { sum }) : sum;
  const name = guest.isVisitor
    ? teamText(language, 'alert.visitor')
    : guest.label || teamText(language, 'alert.guest');
  return [
    teamText(language, status === 'approved' ? 'alert.requestApproved' : 'alert.requestOf', {
      title: cost ? `${title} (${cost})` : title,
    }),
    teamText(language, 'alert.askedBy', {
      guest: guest.stay ? `${name}, ${sayDays(guest.stay, language)}` : name,
    }),
    note && teamText(language, 'alert.note', { note }),
  ]
    .filter(Boolean)
    .join('\n');
}

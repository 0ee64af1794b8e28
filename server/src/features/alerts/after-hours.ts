import type { Language } from '@porchlight/shared/i18n/languages';
import { localeOf } from '@porchlight/shared/i18n/languages';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import type { Db, Row } from '../../db/schema.ts';
import { HOUR, MINUTE } from '../../db/time.ts';
import { countAttempt } from '../../domain/base/attempts.ts';
import { saysUrgent } from '../../domain/conversations/says-urgent.ts';
import type { Duty } from '../../domain/properties/duty.ts';
import { zoneOf } from '../../domain/properties/local-time.ts';

/** Tells the guest when to expect a reply, on the home's clock, and what to do if it cannot wait. */
export function afterHours({ property }: Duty, backAt: number, language: Language): string {
  const isSoon = backAt - Date.now() < 20 * HOUR;
  const time = new Date(backAt).toLocaleString(localeOf(language), {
    weekday: isSoon ? undefined : 'long',
    hour: 'numeric',
    minute: '2-digit',
    timeZone: zoneOf(property),
    // A home with no zone of its own has no local time to give.
    timeZoneName: property.timeZone ? undefined : 'short',
  });
  return serverText(language, 'handover.afterHours', { time });
}

const INSISTING_MS = 10 * MINUTE;

/** Whether a guest who was told to wait has answered that it is urgent. That is heard once in a while. */
export async function insists(
  db: Db,
  thread: Row<'threads'>,
  { content }: Row<'messages'>,
): Promise<boolean> {
  if (!saysUrgent(thread, content)) return false;
  return (
    (await countAttempt(db, { key: `insists ${thread.id}`, windowMs: INSISTING_MS })).count === 1
  );
}

import { type Language, localeOf } from '@porchlight/shared/i18n/languages';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import { HOUR } from '../../db/time.ts';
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

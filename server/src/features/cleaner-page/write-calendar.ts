import { cleanerText } from '@porchlight/shared/i18n/cleaner-texts';
import { hasNoTime } from '@porchlight/shared/rules/turnover';
import ICAL from 'ical.js';
import type { Db } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { listTurnovers } from '../../domain/cleaning/turnovers.ts';
import { momentAt, sayDate } from '../../domain/properties/local-time.ts';
import type { CleanerAtWork } from './admit-cleaner.ts';
import { homesToClean } from './show-page.ts';

const DAYS_AHEAD = 90;

const timeOf = (moment: string) => ICAL.Time.fromJSDate(new Date(moment), true);

function component(name: string, properties: Record<string, string | ICAL.Time | undefined>) {
  const made = new ICAL.Component(name);
  for (const [key, value] of Object.entries(properties))
    if (value) made.addPropertyWithValue(key, value);
  return made;
}

/** Other services keep a copy of a feed, so it holds neither the way in nor the link to the page. */
export async function writeCalendar(
  db: Db,
  { id, propertyIds, language: chosen }: CleanerAtWork,
): Promise<Buffer> {
  const language = chosen ?? 'en';
  const { homes } = await homesToClean(db, propertyIds);
  const calendar = component('vcalendar', {
    version: '2.0',
    prodid: '-//Porchlight//Turnovers//EN',
    'x-wr-calname': cleanerText(language, 'title'),
  });

  for (const { _id, property, from, deadline, guestCount } of await listTurnovers(db, propertyIds, {
    daysAhead: DAYS_AHEAD,
    withPast: true,
  })) {
    const home = homes.find((it) => it._id === property._id);
    if (!home) continue;
    const isSameDay = deadline?.date === from.date && !hasNoTime({ from, deadline });
    const lines = [
      deadline
        ? cleanerText(language, 'deadline', {
            time: `${sayDate(deadline.date, language)}, ${deadline.time}`,
          })
        : cleanerText(language, 'noDeadline'),
      hasNoTime({ from, deadline }) && cleanerText(language, 'noTime'),
      guestCount && cleanerText(language, 'guests', { number: guestCount }),
    ];
    calendar.addSubcomponent(
      component('vevent', {
        uid: `${_id}-${id}@porchlight`,
        dtstamp: timeOf(now()),
        dtstart: timeOf(momentAt(home, from.date, from.time)),
        dtend: isSameDay ? timeOf(momentAt(home, deadline.date, deadline.time)) : undefined,
        summary: cleanerText(language, 'event', { property: property.name }),
        location: home.address,
        description: lines.filter(Boolean).join('\n'),
      }),
    );
  }
  return Buffer.from(`${calendar}\r\n`);
}

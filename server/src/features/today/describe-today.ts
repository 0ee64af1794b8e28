import type { Today } from '@porchlight/shared/contract';
import type { Placeholders } from '@porchlight/shared/i18n/fill';
import type { TeamLanguage } from '@porchlight/shared/i18n/languages';
import { type TeamTextKey, teamText } from '@porchlight/shared/i18n/team-texts';
import { timeOf } from '@porchlight/shared/rules/stay-time';
import { MINUTE, now } from '../../db/time.ts';
import { sayDays } from '../../domain/properties/local-time.ts';

/** The day's list as the paragraphs of a mail. It quotes no guest, and the tasks' texts must come masked. */
export function describeToday(today: Today, language: TeamLanguage, publicUrl: string): string[] {
  const say = (key: TeamTextKey, values?: Placeholders) => teamText(language, key, values);
  const line = (...parts: (string | false | null)[]) => `- ${parts.filter(Boolean).join(' · ')}`;
  const waited = (since: string | null) => {
    const minutes = Math.round((Date.now() - Date.parse(since ?? now())) / MINUTE);
    const [value, unit] = minutes < 120 ? [minutes, 'minute'] : [Math.round(minutes / 60), 'hour'];
    return say('today.waited', { time: value.toLocaleString(language, { style: 'unit', unit }) });
  };
  const more = today.waiting - today.threads.length;

  const sections: [title: TeamTextKey, lines: string[]][] = [
    [
      'today.threads',
      [
        ...today.threads.map(
          ({ _id, property, label, state, isUrgent, isInsisted, waitingSince, alarmSince }) =>
            line(
              (state === 'emergency' || alarmSince) && say('today.emergency'),
              (isUrgent || isInsisted) && say('today.urgent'),
              property.name,
              label,
              waited(alarmSince ?? waitingSince),
              `${publicUrl}/inbox/${_id}`,
            ),
        ),
        ...(more > 0 ? [line(say('today.more', { number: more }))] : []),
      ],
    ],
    [
      'today.questions',
      today.questions.map((stay) =>
        line(stay.property.name, stay.guestName, sayDays(stay, language)),
      ),
    ],
    [
      'today.requests',
      today.requests.map(({ property, title, guest }) => line(property.name, title, guest.label)),
    ],
    [
      'today.arrivals',
      today.arrivals.map((stay) =>
        line(
          timeOf(stay, 'checkIn'),
          stay.property.name,
          stay.guestName,
          ...stay.needs.map((need) => say(`today.need.${need}`)),
        ),
      ),
    ],
    [
      'today.turnovers',
      today.turnovers
        .filter(({ doneAt }) => !doneAt)
        .map(({ property, from, deadline, today: date }) =>
          line(
            property.name,
            from.date < date ? say('today.overdue') : say('today.from', { time: from.time }),
            deadline?.date === date && say('today.by', { time: deadline.time }),
          ),
        ),
    ],
    [
      'today.tasks',
      today.tasks.map(({ property, text, messageId, reportedBy, news }) =>
        line(
          property.name,
          !messageId && text.replace(/\s+/g, ' '),
          news ? say('today.tell') : say('today.reportedBy', { name: reportedBy }),
        ),
      ),
    ],
    [
      'today.other',
      [
        ...(today.toConfirm > 0 ? [line(say('today.toConfirm', { number: today.toConfirm }))] : []),
        ...today.calendars.map(({ property, source }) =>
          line(property.name, say('today.calendar', { source })),
        ),
        ...today.failures.map(({ kind, name, count }) =>
          line(say(`today.failure.${kind}`, { name, number: count })),
        ),
      ],
    ],
  ];
  return sections
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => [say(title), ...lines].join('\n'));
}

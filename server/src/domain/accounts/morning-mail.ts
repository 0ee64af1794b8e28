import type { MorningMail } from '@porchlight/shared/contract';
import type { NotNull } from 'kysely';
import { DateTime } from 'luxon';
import { fromJson } from '../../db/json.ts';
import { DAY, fromNow, now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';

/** The next time that the reader's clock shows their hour. */
export function nextMorning({ at, timeZone }: MorningMail): string {
  const today = DateTime.now().setZone(timeZone);
  const on = (day: DateTime) =>
    DateTime.fromISO(`${day.toISODate()}T${at}`, { zone: timeZone }).toJSDate().toISOString();
  return on(today) > now() ? on(today) : on(today.plus({ days: 1 }));
}

/** The mails that are due, each of which is moved on to its next morning. Of two instances, one gets it. */
export async function takeMorningMails(tx: Tx): Promise<{ userId: string; dueAt: string }[]> {
  const due = await tx
    .selectFrom('alertSettings')
    .select(['userId', 'morningMail', 'morningDueAt'])
    // A clock that ran ahead may have put one further off than any next morning is.
    .where((eb) => eb('morningDueAt', '<=', now()).or('morningDueAt', '>', fromNow(2 * DAY)))
    .$narrowType<{ morningMail: NotNull; morningDueAt: NotNull }>()
    .execute();
  const taken = [];
  for (const { userId, morningMail, morningDueAt } of due) {
    const { numUpdatedRows } = await tx
      .updateTable('alertSettings')
      .set({ morningDueAt: nextMorning(fromJson(morningMail)) })
      .where((eb) => eb.and({ userId, morningDueAt }))
      .executeTakeFirst();
    if (numUpdatedRows > 0 && morningDueAt <= now()) taken.push({ userId, dueAt: morningDueAt });
  }
  return taken;
}

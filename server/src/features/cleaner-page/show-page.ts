import type { CleanerPage, Task } from '@porchlight/shared/contract';
import { byName } from '@porchlight/shared/rules/names';
import type { KnownCodes } from '../../assistant/codes/known-codes.ts';
import type { Db } from '../../db/schema.ts';
import { fromNow } from '../../db/time.ts';
import { cleanerCalendarUrl } from '../../domain/cleaning/cleaners.ts';
import { listTasks } from '../../domain/cleaning/list-tasks.ts';
import { JUST_DONE_MS, listTurnovers } from '../../domain/cleaning/turnovers.ts';
import { BLANK, hideKnownCodes, maskCodes } from '../../domain/knowledge/gate.ts';
import { codesAt } from '../../domain/knowledge/secrets.ts';
import { factsOf } from '../../domain/properties/properties.ts';
import type { Uses } from '../services.ts';
import type { CleanerAtWork } from './admit-cleaner.ts';

/** An e-mail address, a link, or enough digits for a phone number. */
const CONTACT = /\S+@\S+|https?:\/\/\S+|\+?\d(?:[\s()./-]{0,2}\d){6,}/g;

/** A task that a guest's message began keeps none of what that guest may have said of a code or of themselves. */
const forCleaner = ({ text, messageId }: Task, codes: KnownCodes): string =>
  messageId
    ? maskCodes(text.replace(CONTACT, BLANK), codes)
    : hideKnownCodes(text, { clearance: 'guest', codes });

export async function homesToClean(db: Db, propertyIds: string[]) {
  const homes = await db
    .selectFrom('properties')
    .leftJoin('cleaningInstructions', 'propertyId', 'properties.id')
    .selectAll('properties')
    .select('note')
    .where('id', 'in', propertyIds)
    .execute();
  const codes = await codesAt(db, ...homes);
  return {
    codes,
    homes: homes.sort(byName).map((home) => ({
      _id: home.id,
      name: home.name,
      timeZone: home.timeZone,
      address: hideKnownCodes(factsOf(home).address?.value ?? home.location, {
        clearance: 'guest',
        codes,
      }),
      note: home.note ?? '',
    })),
  };
}

export async function showPage(
  { db, publicUrl }: Uses<'db' | 'publicUrl'>,
  cleaner: CleanerAtWork,
): Promise<CleanerPage> {
  const { id: cleanerId, propertyIds } = cleaner;
  const { homes, codes } = await homesToClean(db, propertyIds);
  const tasks = await listTasks(db, propertyIds, { cleanerId });
  return {
    ...cleaner,
    calendarUrl: cleanerCalendarUrl(publicUrl, cleaner),
    homes,
    turnovers: await listTurnovers(db, propertyIds),
    tasks: tasks
      .filter(({ text, doneAt }) => text && (!doneAt || doneAt > fromNow(-JUST_DONE_MS)))
      .map((task) => ({ ...task, text: forCleaner(task, codes) })),
  };
}

import type { TeamLanguage } from '@porchlight/shared/i18n/languages';
import { teamText } from '@porchlight/shared/i18n/team-texts';
import type { Db, Row } from '../../db/schema.ts';
import type { AlertEvent } from '../../domain/base/job-queue.ts';
import { listTasks } from '../../domain/cleaning/list-tasks.ts';
import { describeThreads } from '../../domain/conversations/describe-threads.ts';
import { maskCodes } from '../../domain/knowledge/gate.ts';
import { codesAt } from '../../domain/knowledge/secrets.ts';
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

async function describeProblem(
  db: Db,
  home: Row<'properties'>,
  id: string,
  language: TeamLanguage,
) {
  const [task] = await listTasks(db, [home.id], { id, isPending: true });
  return (
    task &&
    teamText(language, 'alert.problemText', {
      name: task.reportedBy,
      text: maskCodes(task.text, await codesAt(db, home)),
    })
  );
}

async function describeAssignment(db: Db, threadId: string, { id, language }: Row<'users'>) {
  const [thread] = await describeThreads(db, id, [threadId]);
  if (thread?.assignee?._id !== id) return undefined;
  const { state, isUrgent, isInsisted, property, label } = thread;
  const alarm =
    state === 'emergency' ? 'today.emergency' : (isUrgent || isInsisted) && 'today.urgent';
  const title = teamText(language, 'alert.assigned', { property: property.name });
  return {
    title: alarm ? `${teamText(language, alarm)} · ${title}` : title,
    text: teamText(language, 'alert.assignedText', {
      guest: label || teamText(language, 'alert.guest'),
    }),
  };
}

/** An alert that is about no guest's message. Undefined once it is settled. */
export async function describeHomeAlert(
  db: Db,
  { reason, stayId, taskId = '', threadId = '' }: Omit<AlertEvent, 'propertyId'>,
  home: Row<'properties'>,
  reader: Row<'users'>,
): Promise<{ title: string; text: string } | undefined> {
  if (reason === 'assigned') return describeAssignment(db, threadId, reader);
  const { language } = reader;
  function describe() {
    if (reason === 'stay') return describeStays(db, home.id, stayId, language);
    if (reason === 'left') return describeLeaving(db, stayId ?? '', language);
    if (reason === 'problem') return describeProblem(db, home, taskId, language);
    return teamText(language, reason === 'secret' ? 'alert.secretText' : 'alert.pinText');
  }
  const text = await describe();
  return text
    ? { title: teamText(language, `alert.${reason}`, { property: home.name }), text }
    : undefined;
}

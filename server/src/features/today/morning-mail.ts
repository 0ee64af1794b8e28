import { teamText } from '@porchlight/shared/i18n/team-texts';
import { fromNow, HOUR } from '../../db/time.ts';
import { destinationOf } from '../../domain/accounts/alert-settings.ts';
import { takeMorningMails } from '../../domain/accounts/morning-mail.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { enqueue, type Payloads } from '../../domain/base/job-queue.ts';
import { maskCodes } from '../../domain/knowledge/gate.ts';
import { codesOf } from '../../domain/knowledge/secrets.ts';
import type { Uses } from '../services.ts';
import { describeToday } from './describe-today.ts';
import { readToday } from './read-today.ts';

/** One that is later than this, after an outage, is no morning mail any more. */
const LATEST_MS = 6 * HOUR;

export async function queueMorningMails(tx: Tx): Promise<void> {
  for (const { userId, dueAt } of await takeMorningMails(tx)) {
    const destination = destinationOf(userId, { channel: 'email' });
    await enqueue(
      tx,
      'morning-mail',
      { userId, dueAt },
      { id: `morning-${userId}-${Date.parse(dueAt)}`, userId, destination },
    );
  }
}

export async function sendMorningMail(
  services: Uses<'db' | 'mailer' | 'publicUrl'>,
  { userId, dueAt }: Payloads['morning-mail'],
  jobId: string,
): Promise<void> {
  const { db, mailer, publicUrl } = services;
  const user = await db.selectFrom('users').selectAll().where('id', '=', userId).executeTakeFirst();
  if (!user || dueAt < fromNow(-LATEST_MS)) return;
  const { language } = user;
  const today = await readToday(services, { kind: 'user', id: userId });
  for (const task of today.tasks)
    task.text = maskCodes(task.text, await codesOf(db, task.property._id));
  const sections = describeToday(today, language, publicUrl);
  const list = sections.join('\n\n') || teamText(language, 'today.nothing');
  await mailer.send({
    id: jobId,
    to: user.email,
    subject: teamText(language, sections.length > 0 ? 'today.subject' : 'today.subjectNothing'),
    text: teamText(language, 'today.mail', {
      list,
      url: `${publicUrl}/dashboard`,
      settings: `${publicUrl}/alerts`,
    }),
  });
}

import { teamText } from '@porchlight/shared/i18n/team-texts';
import type { AlertEvent, Payloads } from '../../domain/base/job-queue.ts';
import { alarmsIn } from '../../domain/conversations/describe-threads.ts';
import { isUnanswered } from '../../domain/conversations/thread-state.ts';
import { propertyIdsFor } from '../../domain/properties/permissions.ts';
import { describeAlert } from './describe-alert.ts';
import { describeHomeAlert } from './describe-home-alert.ts';
import { type AlertServices, sendAlert } from './send-alert.ts';

const SCREENS: Partial<Record<AlertEvent['reason'], string>> = {
  secret: '/secrets',
  problem: '/cleaning/tasks',
};

/** Sends nothing to someone who has left the team, or about what no longer waits. */
export async function deliverAlert(
  services: AlertServices,
  {
    reason,
    propertyId,
    threadId,
    messageId,
    isOfLatest,
    isInsisted,
    matter: _,
    stayId,
    taskId,
    userId,
    ...route
  }: Payloads['alert'],
  jobId: string,
): Promise<void> {
  const { db, publicUrl } = services;
  const property = await db
    .selectFrom('properties')
    .selectAll()
    .where('id', '=', propertyId)
    .where('id', 'in', propertyIdsFor(db, { kind: 'user', id: userId }, 'alerts:receive'))
    .executeTakeFirst();
  const [latest] = isOfLatest && threadId ? await alarmsIn(db, [threadId]) : [];
  const message = await db
    .selectFrom('messages')
    .innerJoin('threads', 'threads.id', 'messages.threadId')
    .selectAll('messages')
    .where('messages.id', '=', latest?.id ?? messageId ?? '')
    .where('waitingSince', 'is not', null)
    // Instances' clocks differ, so time alone must not make a message count as answered.
    .where((eb) => eb('waitingSince', '<=', eb.ref('messages.createdAt')).or(isUnanswered()))
    .executeTakeFirst();
  if (!property || (messageId && !message)) return;

  const user = await db
    .selectFrom('users')
    .selectAll()
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  const way = route.channel === 'email' ? 'mail' : route.channel;
  const { language } = user;
  const words = message
    ? await describeAlert(db, reason, message, property, { language, way })
    : await describeHomeAlert(db, { reason, stayId, taskId, threadId }, property, user);
  if (!words) return;
  await sendAlert(services, user, route, {
    id: jobId,
    type: reason,
    ...words,
    ...(isInsisted && { title: `${teamText(language, 'today.urgent')} · ${words.title}` }),
    url: publicUrl + (threadId ? `/inbox/${threadId}` : (SCREENS[reason] ?? '/stays')),
    property: { _id: propertyId, name: property.name },
    threadId,
  });
}

import type { Db, Row } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { type Actor, type PropertyIds, propertyIdsFor } from '../properties/permissions.ts';

export async function noteQuestion(
  db: Db,
  propertyId: string,
  messageId: string,
  reason: Row<'hostQuestions'>['reason'],
): Promise<void> {
  await db
    .insertInto('hostQuestions')
    .values({ messageId, propertyId, reason, createdAt: now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The questions that an FAQ could answer. Complaints and emergencies are for a person each time. */
export function openQuestions(db: Db, actor: Actor) {
  return db
    .selectFrom('hostQuestions')
    .where('hostQuestions.propertyId', 'in', propertyIdsFor(db, actor, 'inbox:read'))
    .where('reason', 'in', ['unknown', 'unhelpful'])
    .where('resolvedAt', 'is', null);
}

/** Takes questions at these properties off the queue, and returns those that were still on it. */
export async function closeQuestions(
  db: Db,
  propertyIds: PropertyIds,
  messageIds: string[],
): Promise<string[]> {
  const closed = await db
    .updateTable('hostQuestions')
    .set({ resolvedAt: now() })
    .where('propertyId', 'in', propertyIds)
    .where('messageId', 'in', ['', ...messageIds])
    .where('resolvedAt', 'is', null)
    .returning('messageId')
    .execute();
  return closed.map(({ messageId }) => messageId);
}

import type { Bus, Topic } from '../../db/bus.ts';
import type { Db } from '../../db/schema.ts';
import type { Change } from '../../domain/base/changes.ts';
import { usersWhoCan } from '../../domain/properties/permissions.ts';

/** Wakes the streams that these changes concern, each once. A property's topic is its guests'. */
export async function signalChanges(db: Db, bus: Bus, changes: Change[]): Promise<void> {
  const topics = new Set<Topic>();
  const inboxes = new Set<string>();
  for (const change of changes) {
    if ('thread' in change) {
      topics.add(`thread:${change.thread.id}`);
      inboxes.add(change.thread.propertyId);
    } else if ('userId' in change) topics.add(`user:${change.userId}`);
    else if (change.type === 'request.decided') inboxes.add(change.propertyId);
    else topics.add(`property:${change.propertyId}`);
    if ('propertyIds' in change) for (const id of change.propertyIds) topics.add(`property:${id}`);
    // Other jobs wait for the next poll, a second at most, and so never delay the reply.
    if (change.type === 'thread.escalated' && change.reason === 'emergency') topics.add('jobs');
  }
  for (const propertyId of inboxes) {
    for (const id of await usersWhoCan(db, 'inbox:read', propertyId)) topics.add(`user:${id}`);
  }
  await bus.publish(...topics);
}

import type { Bus, Topic } from '../../db/bus.ts';
import type { Db } from '../../db/schema.ts';
import type { Change } from '../../domain/base/changes.ts';
import { PRIORITY, priorityOf } from '../../domain/conversations/thread-state.ts';
import { usersWhoCan } from '../../domain/properties/permissions.ts';

/** Wakes the streams that these changes concern, each once. A property's topic is its guests'. */
export async function signalChanges(db: Db, bus: Bus, changes: Change[]): Promise<void> {
  const topics = new Set(changes.flatMap(topicsOf));
  for (const propertyId of new Set(changes.flatMap(inboxesOf))) {
    for (const id of await usersWhoCan(db, 'inbox:read', propertyId)) topics.add(`user:${id}`);
  }
  // Other jobs wait for the next poll, a second at most, and so never delay the reply.
  if (changes.some((change) => 'reason' in change && priorityOf(change.reason) >= PRIORITY.urgent))
    topics.add('jobs');
  await bus.publish(...topics);
}

const FOR_TEAM_ALONE: Change['type'][] = [
  'inbox.updated',
  'templates.updated',
  'request.changed',
  'task.changed',
  'problem.reported',
  'turnover.changed',
];
const FOR_TEAM_TOO: Change['type'][] = ['stays.updated', 'property.updated'];

function topicsOf(change: Change): Topic[] {
  if (change.type === 'thread.assigned') return [];
  if ('thread' in change) return [`thread:${change.thread.id}`];
  if ('userId' in change) return [`user:${change.userId}`];
  const isForGuests = 'propertyId' in change && !FOR_TEAM_ALONE.includes(change.type);
  return isForGuests ? [`property:${change.propertyId}`] : [];
}

function inboxesOf(change: Change): string[] {
  if ('thread' in change) return [change.thread.propertyId];
  const isForTeam =
    'propertyId' in change && [...FOR_TEAM_ALONE, ...FOR_TEAM_TOO].includes(change.type);
  return isForTeam ? [change.propertyId] : [];
}

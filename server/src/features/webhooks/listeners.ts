import type { Listener } from '../../domain/base/changes.ts';
import { announce } from './deliveries.ts';

const verb = (isNew?: boolean) => (isNew ? 'created' : 'updated');

export const announceStay: Listener<'stay.changed'> = (tx, { propertyId, stayId, isNew }) =>
  announce(tx, 'stays', { type: `stay.${verb(isNew)}`, propertyId, subjectId: stayId });

export const announceRequest: Listener<'request.changed'> = (
  tx,
  { propertyId, requestId, isNew },
) => announce(tx, 'requests', { type: `request.${verb(isNew)}`, propertyId, subjectId: requestId });

export const announceTask: Listener<'task.changed'> = (tx, { propertyId, taskId, isNew }) =>
  announce(tx, 'tasks', { type: `task.${verb(isNew)}`, propertyId, subjectId: taskId });

export const announceTurnover: Listener<'turnover.changed'> = (tx, { propertyId, stayId }) =>
  announce(tx, 'tasks', { type: 'turnover.updated', propertyId, subjectId: stayId });

/** A preview's messages belong to no property. */
export const announceMessage: Listener<'message.posted'> = async (
  tx,
  { message: { id, propertyId } },
) => {
  if (propertyId)
    await announce(tx, 'messages', { type: 'message.created', propertyId, subjectId: id });
};

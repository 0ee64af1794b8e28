import { now } from '../../db/time.ts';
import { DONE, type Router } from '../../http/router.ts';
import type { Context } from '../context.ts';
import { ownedProperty } from '../properties/permissions.ts';
import { invite } from './invite.ts';
import { listInvitations } from './list-invitations.ts';
import { acceptInvitation, dropInvitation, removeManager } from './membership.ts';

export function invitationRoutes(route: Router, context: Context): void {
  const { db, bus } = context;

  route('GET /api/invitation/pending', async ({ caller }) => {
    const received = await listInvitations(db, 'inviteeId', caller.id);
    return received.filter(({ expiresAt }) => expiresAt > now());
  });

  route('GET /api/invitation/sent', ({ caller }) => listInvitations(db, 'inviterId', caller.id));

  route('POST /api/invitation/send', ({ caller, body }) => {
    const { inviteeUsername, propertyId, propertyIds = [] } = body;
    return invite(context, caller.id, inviteeUsername, propertyIds.concat(propertyId ?? []));
  });

  route('DELETE /api/invitation/cancel/:id', ({ caller, params }) =>
    dropInvitation(db, params.id, 'inviterId', caller.id).then(() => DONE),
  );

  route('POST /api/invitation/deny', ({ caller, body }) =>
    dropInvitation(db, body.invitationId, 'inviteeId', caller.id).then(() => DONE),
  );

  route('POST /api/invitation/accept', ({ caller, body }) =>
    acceptInvitation(db, body.invitationId, caller.id).then(() => DONE),
  );

  route('POST /api/invitation/remove-manager', async ({ caller, body }) => {
    const property = await ownedProperty(db, caller.id, body.propertyId);
    await removeManager(db, property.id, body.managerId);
    await bus.publish(`user:${body.managerId}`);
    return DONE;
  });

  route('POST /api/invitation/leave-property', ({ caller, body }) =>
    removeManager(db, body.propertyId, caller.id).then(() => DONE),
  );
}

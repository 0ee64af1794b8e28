import { authorize } from '../../domain/properties/permissions.ts';
import { removeManager } from '../../domain/properties/team.ts';
import type { Routes, Uses } from '../services.ts';
import { invite } from './invite.ts';
import { listInvitations, pendingFor } from './list-invitations.ts';
import { acceptInvitation, dropInvitation } from './respond.ts';

export const invitationRoutes: Routes<Uses<'db' | 'write' | 'accountMail' | 'publicUrl'>> = (
  route,
  services,
) => {
  const { db, write } = services;

  route('GET /api/invitation/pending', ({ caller }) => pendingFor(db, caller.id));

  route('GET /api/invitation/sent', ({ caller }) => listInvitations(db, 'inviterId', caller.id));

  route('POST /api/invitation/send', ({ caller, body }) => {
    const { inviteeUsername, propertyId, propertyIds = [] } = body;
    return invite(services, caller, inviteeUsername, propertyIds.concat(propertyId ?? []));
  });

  route('DELETE /api/invitation/cancel/:id', async ({ caller, params }) => {
    await dropInvitation(db, params.id, 'inviterId', caller.id);
  });

  route('POST /api/invitation/deny', async ({ caller, body }) => {
    await dropInvitation(db, body.invitationId, 'inviteeId', caller.id);
  });

  route('POST /api/invitation/accept', ({ caller, body }) =>
    write((tx) => acceptInvitation(tx, body.invitationId, caller.id)),
  );

  route('POST /api/invitation/remove-manager', async ({ caller, body }) => {
    const property = await authorize(db, caller, 'team:write', body.propertyId);
    await write((tx) => removeManager(tx, property.id, body.managerId));
  });

  route('POST /api/invitation/leave-property', ({ caller, body }) =>
    write((tx) => removeManager(tx, body.propertyId, caller.id)),
  );
};

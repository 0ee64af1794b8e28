import { findAccount } from '../../domain/accounts/accounts.ts';
import { authorize } from '../../domain/properties/permissions.ts';
import { peopleOf, removeManager } from '../../domain/properties/team.ts';
import { deviceOf } from '../../http/caller.ts';
import type { Routes, Uses } from '../services.ts';
import { acceptMailed, invitationWith, inviteByMail, signUpInvited } from './by-mail.ts';
import { invite } from './invite.ts';
import { listInvitations, listMailed, pendingFor } from './list-invitations.ts';
import { acceptInvitation, dropInvitation } from './respond.ts';

export const invitationRoutes: Routes<
  Uses<'db' | 'write' | 'accountMail' | 'publicUrl' | 'registration'>
> = (route, services) => {
  const { db, write } = services;

  route('GET /api/invitation/pending', ({ caller }) => pendingFor(db, caller.id));

  route('GET /api/invitation/sent', async ({ caller }) => [
    ...(await listMailed(db, { inviterId: caller.id })),
    ...(await listInvitations(db, 'inviterId', caller.id)),
  ]);

  route('POST /api/invitation/send', ({ caller, body }) => {
    const { inviteeUsername, propertyId, propertyIds = [], groupIds = [] } = body;
    return invite(services, caller, inviteeUsername, {
      propertyIds: propertyIds.concat(propertyId ?? []),
      groupIds,
    });
  });

  route('POST /api/invitation/email', { perMinute: 30 }, ({ caller, body }) =>
    inviteByMail(services, caller, body),
  );

  route('GET /api/invitation/link/:token', async ({ params }) => {
    const { inviter, username: email, properties } = await invitationWith(db, params.token);
    const [sender] = await peopleOf(db, [inviter._id]);
    const hasAccount = Boolean((await findAccount(db, email))?.verifiedAt);
    return {
      inviter: sender?.name ?? inviter.username,
      email,
      propertyCount: properties.length,
      hasAccount,
    };
  });

  route('POST /api/invitation/link/:token/accept', ({ caller, params }) =>
    write((tx) => acceptMailed(tx, params.token, caller.id)),
  );

  route('POST /api/invitation/link/:token/signup', { perMinute: 30 }, ({ params, body, request }) =>
    signUpInvited(services, params.token, body, deviceOf(request)),
  );

  route('DELETE /api/invitation/cancel/:id', ({ caller, params }) =>
    write((tx) => dropInvitation(tx, params.id, 'inviterId', caller.id)),
  );

  route('POST /api/invitation/deny', ({ caller, body }) =>
    write((tx) => dropInvitation(tx, body.invitationId, 'inviteeId', caller.id)),
  );

  route('POST /api/invitation/accept', ({ caller, body }) =>
    write((tx) => acceptInvitation(tx, body.invitationId, caller.id)),
  );

  route('POST /api/invitation/remove-manager', async ({ caller, body }) => {
    const property = await authorize(db, caller, 'team:write', body.propertyId);
    await write((tx) => removeManager(tx, body.managerId, { propertyId: property.id }));
  });

  route('POST /api/invitation/leave-property', ({ caller, body }) =>
    write((tx) => removeManager(tx, caller.id, { propertyId: body.propertyId })),
  );
};

import type { Invitation, Reply } from '@porchlight/shared/contract';
import { api, send, write } from '../../lib/api.ts';

export const {
  usePendingInvitationsQuery,
  useSentInvitationsQuery,
  useUserSearchQuery,
  useInviteMutation,
  useInviteByMailMutation,
  useCancelInvitationMutation,
  useAcceptInvitationMutation,
  useDenyInvitationMutation,
  useRemoveManagerMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    pendingInvitations: build.query<Invitation[], void>({
      queryFn: () => send('GET /api/invitation/pending', {}),
      providesTags: ['Invitations'],
    }),
    sentInvitations: build.query<Invitation[], void>({
      queryFn: () => send('GET /api/invitation/sent', {}),
      providesTags: ['Invitations'],
    }),
    userSearch: build.query<Reply<'GET /api/users/search'>, string>({
      queryFn: (term) => send('GET /api/users/search', { query: { term } }),
    }),
    invite: write(build, 'POST /api/invitation/send', ['Invitations']),
    inviteByMail: write(build, 'POST /api/invitation/email', ['Invitations']),
    cancelInvitation: write(build, 'DELETE /api/invitation/cancel/:id', ['Invitations']),
    acceptInvitation: write(build, 'POST /api/invitation/accept', ['Invitations', 'Properties']),
    denyInvitation: write(build, 'POST /api/invitation/deny', ['Invitations']),
    removeManager: write(build, 'POST /api/invitation/remove-manager', ['Properties']),
  }),
});

import type { ListedUser } from '@porchlight/shared/contract';
import { api, send, write } from '../../lib/api.ts';

export const { useUsersQuery, useDeleteUserMutation, useGeneratePinMutation } = api.injectEndpoints(
  {
    endpoints: (build) => ({
      users: build.query<ListedUser[], void>({
        queryFn: () => send('GET /api/users', {}),
        providesTags: ['Users'],
      }),
      deleteUser: write(build, 'DELETE /api/users/:id', ['Users']),
      generatePin: write(build, 'POST /api/users/generate-pin'),
    }),
  },
);

import { api, write } from '../../lib/api.ts';

export const {
  useSaveProfileMutation,
  useConfirmEmailMutation,
  useCancelEmailMutation,
  useChangePasswordMutation,
  useLogOutMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    saveProfile: write(build, 'PUT /api/users/profile', ['Profile']),
    confirmEmail: write(build, 'POST /api/users/confirm-email', ['Profile']),
    cancelEmail: write(build, 'DELETE /api/users/pending-email', ['Profile']),
    changePassword: write(build, 'PUT /api/users/change-password', ['Profile']),
    logOut: write(build, 'POST /api/auth/logout'),
  }),
});

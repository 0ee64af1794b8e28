import { api, read, repeatable, write } from '../../lib/api.ts';

export const {
  useLogInMutation,
  useInvitationLinkQuery,
  useAcceptByLinkMutation,
  useSignUpInvitedMutation,
  useSignUpMutation,
  useSetUpMutation,
  useVerifyMutation,
  useResendMutation,
  useCorrectEmailMutation,
  useForgotPasswordMutation,
  useResetPasswordMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    logIn: repeatable(build, 'POST /api/auth/login'),
    signUp: write(build, 'POST /api/auth/signup'),
    invitationLink: read(build, 'GET /api/invitation/link/:token'),
    acceptByLink: write(build, 'POST /api/invitation/link/:token/accept', ['Properties']),
    signUpInvited: write(build, 'POST /api/invitation/link/:token/signup'),
    setUp: write(build, 'POST /api/auth/setup'),
    verify: write(build, 'POST /api/auth/verify-email'),
    resend: write(build, 'POST /api/auth/resend-verification'),
    correctEmail: write(build, 'POST /api/auth/correct-email'),
    forgotPassword: write(build, 'POST /api/auth/forgot-password'),
    resetPassword: write(build, 'POST /api/auth/reset-password'),
  }),
});

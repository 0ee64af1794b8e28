import { api, read, repeatable, write } from '../../lib/api.ts';

export const {
  useThreadQuery,
  useMarkReadMutation,
  useReplyMutation,
  useEraseThreadMutation,
  useQuestionGroupsQuery,
  useAnswerQuestionsMutation,
  useAttachQuestionsMutation,
  useDismissQuestionsMutation,
  useRequestsQuery,
  useDecideMutation,
  useReopenMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    thread: read(build, 'GET /api/inbox/:id', ['Inbox']),
    markRead: repeatable(build, 'POST /api/inbox/:id/read', ['Inbox']),
    reply: write(build, 'POST /api/inbox/:id/reply', ['Inbox']),

    eraseThread: write(build, 'DELETE /api/inbox/:id', ['Inbox']),
    questionGroups: read(build, 'GET /api/learning', ['Questions']),
    answerQuestions: write(build, 'POST /api/learning/answer', ['Questions', 'Inbox']),
    attachQuestions: write(build, 'POST /api/learning/attach', ['Questions', 'Inbox']),
    dismissQuestions: write(build, 'POST /api/learning/dismiss', ['Questions', 'Inbox']),
    requests: read(build, 'GET /api/requests', ['Inbox']),
    decide: write(build, 'POST /api/requests/:id/decision', ['Inbox', 'Stays']),
    reopen: write(build, 'POST /api/requests/:id/reopen', ['Inbox', 'Stays']),
  }),
});

import { api, read, write } from '../../lib/api.ts';

export const {
  useThreadsQuery,
  useThreadQuery,
  useMarkReadMutation,
  useReplyMutation,
  useSetStateMutation,
  useEraseThreadMutation,
  useQuestionGroupsQuery,
  useAnswerQuestionsMutation,
  useAttachQuestionsMutation,
  useDismissQuestionsMutation,
  useRequestsQuery,
  useDecideMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    threads: read(build, 'GET /api/inbox', ['Inbox']),
    thread: read(build, 'GET /api/inbox/:id', ['Inbox']),
    markRead: write(build, 'POST /api/inbox/:id/read', ['Inbox']),
    reply: write(build, 'POST /api/inbox/:id/reply', ['Inbox']),
    setState: write(build, 'POST /api/inbox/:id/state', ['Inbox']),
    eraseThread: write(build, 'DELETE /api/inbox/:id', ['Inbox']),
    questionGroups: read(build, 'GET /api/learning', ['Questions']),
    answerQuestions: write(build, 'POST /api/learning/answer', ['Questions', 'Inbox']),
    attachQuestions: write(build, 'POST /api/learning/attach', ['Questions', 'Inbox']),
    dismissQuestions: write(build, 'POST /api/learning/dismiss', ['Questions', 'Inbox']),
    requests: read(build, 'GET /api/requests', ['Inbox']),
    decide: write(build, 'POST /api/requests/:id/decision', ['Inbox']),
  }),
});

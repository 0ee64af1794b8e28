import type { Reply } from '@porchlight/shared/contract';
import { api, read, repeatable, write } from '../../lib/api.ts';

/** A conversation with all that is shown around it. */
export type OpenThread = Reply<'GET /api/inbox/:id'>;

export const {
  useAssignMutation,
  useAddNoteMutation,
  useDeleteNoteMutation,
  useSavedRepliesQuery,
  useAddSavedReplyMutation,
  useEditSavedReplyMutation,
  useDeleteSavedReplyMutation,
  useThreadQuery,
  useMarkReadMutation,
  useReplyMutation,
  useEraseThreadMutation,
  useQuestionGroupsQuery,
  useAnswerQuestionsMutation,
  useAttachQuestionsMutation,
  useDismissQuestionsMutation,
  useRequestsQuery,
} = api.injectEndpoints({
  endpoints: (build) => ({
    thread: read(build, 'GET /api/inbox/:id', ['Inbox', 'Stays']),
    assign: write(build, 'PUT /api/inbox/:id/assignee', ['Inbox']),
    addNote: write(build, 'POST /api/inbox/:id/notes', ['Inbox']),
    deleteNote: write(build, 'DELETE /api/notes/:id', ['Inbox']),
    savedReplies: read(build, 'GET /api/saved-replies', ['SavedReplies']),
    addSavedReply: write(build, 'POST /api/saved-replies', ['SavedReplies']),
    editSavedReply: write(build, 'PUT /api/saved-replies/:id', ['SavedReplies']),
    deleteSavedReply: write(build, 'DELETE /api/saved-replies/:id', ['SavedReplies']),
    markRead: repeatable(build, 'POST /api/inbox/:id/read', ['Inbox']),
    reply: write(build, 'POST /api/inbox/:id/reply', ['Inbox']),

    eraseThread: write(build, 'DELETE /api/inbox/:id', ['Inbox']),
    questionGroups: read(build, 'GET /api/learning', ['Questions']),
    answerQuestions: write(build, 'POST /api/learning/answer', ['Questions', 'Inbox']),
    attachQuestions: write(build, 'POST /api/learning/attach', ['Questions', 'Inbox']),
    dismissQuestions: write(build, 'POST /api/learning/dismiss', ['Questions', 'Inbox']),
    requests: read(build, 'GET /api/requests', ['Inbox']),
  }),
});

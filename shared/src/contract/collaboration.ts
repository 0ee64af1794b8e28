import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import { REPLY_PLACEHOLDERS, unknownInReply } from '../rules/saved-replies.ts';
import { done, filledText, id, time } from './fields.ts';
import type { Routes } from './route.ts';

export const note = z.object({
  _id: z.string(),
  text: z.string(),
  author: z.string(),
  isMine: z.boolean(),
  createdAt: time,
});
export type Note = z.infer<typeof note>;

const savedReplyInput = z.object({
  title: filledText(LIMITS.name),
  text: filledText(LIMITS.answer).refine(
    (written) => unknownInReply(written) === undefined,
    `may hold only the placeholders ${REPLY_PLACEHOLDERS.join(', ')}`,
  ),
});
export type SavedReplyInput = z.infer<typeof savedReplyInput>;

const savedReply = z.object({
  _id: z.string(),
  title: z.string(),
  text: z.string(),
  isMine: z.boolean(),
});
export type SavedReply = z.infer<typeof savedReply>;

export const collaborationRoutes = {
  'PUT /api/inbox/:id/assignee': {
    summary: "Give a conversation to one of its property's team, who is told",
    access: 'user',
    body: z.object({ userId: id.nullable() }),
    response: done,
  },
  'POST /api/inbox/:id/notes': {
    summary: 'Add a note for the team. It is no message, and no guest or model ever gets it',
    access: 'user',
    body: z.object({ text: filledText(LIMITS.answer) }),
    response: done,
  },
  'DELETE /api/notes/:id': {
    summary: "Delete a note of the caller's own",
    access: 'user',
    response: done,
  },
  'POST /api/inbox/:id/typing': {
    summary: `Show colleagues for ${LIMITS.typingSeconds} seconds that the caller is replying, or end that`,
    access: 'user',
    repeatable: true,
    body: z.object({ isTyping: z.boolean() }),
    response: done,
  },
  'GET /api/saved-replies': {
    summary: "The caller's saved replies, and those of the owners for whom they manage",
    access: 'user',
    response: z.array(savedReply),
  },
  'POST /api/saved-replies': {
    summary: 'Save a reply',
    access: 'user',
    body: savedReplyInput,
    response: savedReply,
  },
  'PUT /api/saved-replies/:id': {
    summary: 'Replace a saved reply',
    access: 'user',
    body: savedReplyInput,
    response: savedReply,
  },
  'DELETE /api/saved-replies/:id': {
    summary: 'Delete a saved reply',
    access: 'user',
    response: done,
  },
} as const satisfies Routes;

import type { Rota } from '@porchlight/shared/contract';
import type { Json } from '../json.ts';
import type { Time } from './column-types.ts';

export interface TeamTables {
  propertyGroups: { id: string; ownerId: string; name: string };
  groupMembers: { groupId: string; propertyId: string };
  /** What a home gets by joining a group. The subject's own table says which homes have it. */
  groupLinks: {
    groupId: string;
    kind: 'faq' | 'extra' | 'tour' | 'template' | 'cleaner' | 'manager' | 'invitation';
    subjectId: string;
  };
  rotas: { ownerId: string; details: Json<Rota> };
  /** To an address, which may have no account yet. */
  mailedInvitations: {
    id: string;
    inviterId: string;
    email: string;
    tokenHash: string;
    propertyIds: Json<string[]>;
    expiresAt: Time;
  };
  /** Apart from `messages`, so that nothing which reads a conversation can come upon one. */
  threadNotes: {
    id: string;
    threadId: string;
    authorId: string | null;
    author: string;
    text: string;
    createdAt: Time;
  };
  savedReplies: { id: string; userId: string; title: string; text: string };
}

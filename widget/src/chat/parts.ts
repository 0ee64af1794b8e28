import { lazyPart } from './lazy-part.tsx';

const followUp = () => import('../follow-up/follow-up-parts.tsx');

const guide = () => import('../guide/guide-parts.tsx');

export const Tours = lazyPart(async () => (await import('../tours/tour-parts.tsx')).strip, 'tours');
export const ReplyActions = lazyPart(async () => (await followUp()).replyActions);
export const Waiting = lazyPart(({ chat }) =>
  followUp().then(
    ({ waiting }) => waiting,
    (error) => {
      // Without this part nothing listens for the host, so each try to load it looks for replies too.
      chat.refresh();
      throw error;
    },
  ),
);
export const Erase = lazyPart(async () => (await followUp()).erase);
export const Guide = lazyPart(async () => (await guide()).guide);
export const Notices = lazyPart(async () => (await guide()).notices);
export const Attachments = lazyPart(async () => (await guide()).attachments);

import { lazyPart } from './lazy-part.tsx';

const followUp = () => import('../follow-up/follow-up-parts.tsx');

const guide = () => import('../guide/guide-parts.tsx');

const page = () => import('../page/page-parts.tsx');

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
export const GuestPage = lazyPart(async () => (await page()).guestPage);
export const GuestMenu = lazyPart(async () => (await page()).guestMenu);
export const SendPhoto = lazyPart(async () => (await page()).sendPhoto);

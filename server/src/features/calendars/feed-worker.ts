import { readFeed } from './read-feed.ts';

export const readFeedBytes = async ({ bytes, zone }: { bytes: Uint8Array; zone: string }) =>
  readFeed(bytes, zone);

import type { FactName } from './facts.ts';
import { placeholderCalled, writtenIn } from './placeholders.ts';

export const REPLY_FACTS = [
  'address',
  'wifiName',
  'wifiPassword',
  'parking',
  'doorCode',
] as const satisfies FactName[];

export const REPLY_PLACEHOLDERS = [
  'name',
  'property',
  'checkIn',
  'checkOut',
  ...REPLY_FACTS,
] as const;
export type ReplyPlaceholder = (typeof REPLY_PLACEHOLDERS)[number];

export const unknownInReply = (text: string): string | undefined =>
  writtenIn(text).find((written) => !placeholderCalled(REPLY_PLACEHOLDERS, written));

export const unfilledIn = (text: string): ReplyPlaceholder[] =>
  writtenIn(text).flatMap((written) => placeholderCalled(REPLY_PLACEHOLDERS, written) ?? []);

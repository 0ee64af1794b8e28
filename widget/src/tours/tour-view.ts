import type { Placeholders } from '@porchlight/shared/i18n/fill';
import type english from '@porchlight/shared/i18n/tours/en.json';
import type { Conversation } from '../chat/conversation.ts';
import type { Texts } from '../lib/texts.ts';

export type TourTexts = Texts<keyof typeof english>;

export interface TourView {
  chat: Conversation;
  t: TourTexts;
}

export type Explanation = [key: keyof typeof english, values?: Placeholders];

export const TIMEOUT_MS = 10_000;

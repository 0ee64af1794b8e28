import type { Language } from '@porchlight/shared/i18n/languages';
import type { Bridge } from '../embed/bridge.ts';
import type { Texts } from '../lib/texts.ts';
import type { Conversation } from './conversation.ts';

/** What every part of the chat is handed. */
export interface View {
  bridge: Bridge;
  chat: Conversation;
  t: Texts;
  chooseLanguage(language: Language): void;
}

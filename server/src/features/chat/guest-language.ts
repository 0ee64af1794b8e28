import type { Parsed } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { detectLanguage } from '../../assistant/language.ts';
import type { Tokens } from '../../assistant/text/tokens.ts';
import type { Conversation } from '../../domain/conversations/conversations.ts';

/** The language that a guest writes in. Undefined if it is none of ours. */
export function guestLanguage(
  message: Tokens,
  { faqId, language: shown }: Parsed<'POST /ai/chat', 'body'>,
  { thread, language }: Conversation,
): Language | undefined {
  const expected = thread.language ?? shown ?? language;
  // A tapped suggestion may be in the host's words, which say nothing about the guest.
  if (faqId) return thread.isOtherLanguage ? undefined : expected;
  return detectLanguage(message, expected, shown);
}

import type { InboxThread, Message } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { t } from 'i18next';
import { send } from '../../lib/api.ts';
import {
  detectInBrowser,
  hasBrowserTranslator,
  translateInBrowser,
} from '../../lib/browser-translator.ts';
import { explain } from '../../lib/explain.ts';
import { useLanguage } from '../../lib/i18n.ts';
import { useInstallationQuery } from '../../lib/queries.ts';

export type Translated =
  { content: string; language: Language; isNeeded: boolean } | { problem: string };

interface Translator {
  isEngine: boolean;
  /** A draft, for the guest. */
  write(draft: string): Promise<Translated>;
  /** A message, for the one who reads the inbox. */
  read(message: Message): Promise<Translated>;
}

async function inBrowser(
  text: string,
  source: Promise<string | undefined>,
  language: Language,
): Promise<Translated> {
  try {
    const from = await source;
    if (from === language) return { content: text, language, isNeeded: false };
    const content = from && (await translateInBrowser(text, from, language));
    if (content) return { content, language, isNeeded: true };
  } catch {
    // A download that failed or was refused costs only the translation.
  }
  return { problem: t('errors.NOT_TRANSLATED') };
}

/** The server's engine, or else the browser's translator. Undefined with neither. */
export function useTranslator(
  thread: Pick<InboxThread, '_id' | 'language'>,
): Translator | undefined {
  const own = useLanguage();
  const hasEngine = useInstallationQuery().data?.translationEngine;

  async function byEngine(
    body: { message: string } | { messageId: string; language: Language },
  ): Promise<Translated> {
    const result = await send('POST /api/inbox/:id/translate', {
      params: { id: thread._id },
      body,
    });
    return 'data' in result
      ? result.data
      : { problem: explain(result.error, 'errors.NOT_TRANSLATED') };
  }

  if (hasEngine)
    return {
      isEngine: true,
      write: (message) => byEngine({ message }),
      read: ({ id }) => byEngine({ messageId: id, language: own }),
    };
  if (!hasBrowserTranslator) return undefined;
  return {
    isEngine: false,
    write: (draft) =>
      inBrowser(
        draft,
        detectInBrowser(draft).then((found) => found ?? own),
        thread.language ?? 'en',
      ),
    read: ({ content, language, isOtherLanguage, original }) =>
      inBrowser(
        content,
        isOtherLanguage && !original ? detectInBrowser(content) : Promise.resolve(language),
        own,
      ),
  };
}

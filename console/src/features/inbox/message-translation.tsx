import type { InboxThread, Message } from '@porchlight/shared/contract';
import { Languages } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../lib/i18n.ts';
import { type Translated, useTranslator } from './use-translator.ts';

/** Offers a message in the reader's language, where it is in another. */
export function MessageTranslation({ thread, message }: { thread: InboxThread; message: Message }) {
  const { t } = useTranslation();
  const own = useLanguage();
  const translator = useTranslator(thread);
  const [result, setResult] = useState<Translated | 'waiting'>();
  const isTranslated = message.type === 'user' && message.original;
  const isReadable = message.language === own && (isTranslated || !message.isOtherLanguage);
  if (!translator || isReadable) return null;

  if (typeof result === 'object' && 'content' in result) {
    return (
      <div className="border-l-2 border-line pl-2 text-left text-sm">
        <p className="wrap-anywhere whitespace-pre-wrap">{result.content}</p>
        <p className="text-xs text-soft">{t('inbox.machine')}</p>
      </div>
    );
  }
  function translate(): void {
    setResult('waiting');
    translator?.read(message).then(setResult);
  }
  return (
    <>
      <button
        type="button"
        className="link flex items-center gap-1 p-1 text-xs"
        disabled={result === 'waiting'}
        onClick={translate}
      >
        <Languages />
        {t(result === 'waiting' ? 'inbox.translating' : 'inbox.translate')}
      </button>
      {typeof result === 'object' && (
        <p role="alert" className="px-1 text-xs text-bad">
          {result.problem}
        </p>
      )}
    </>
  );
}
